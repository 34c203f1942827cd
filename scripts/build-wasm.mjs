// Compiles each assembly/NAME.ts to build/NAME.wasm. Shared code lives in subfolders of assembly/.
// A first line such as "// asc: --importMemory" adds compiler flags for that module.
import { mkdirSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildHighs } from "./build/highs.mjs";
import { root } from "./build/output.mjs";

const sources = join(root, "assembly");
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const files = readdirSync(sources, { recursive: true }).filter((name) => name.endsWith(".ts"));
const isEntry = (name) => !/[\\/]/.test(name);
const sharedModified = Math.max(
  0,
  ...files.filter((name) => !isEntry(name)).map((name) => modified(join(sources, name))),
);
const wanted = process.argv.slice(2);

mkdirSync(join(root, "build"), { recursive: true });
buildHighs();
for (const name of files.filter(isEntry).map((file) => file.slice(0, -3))) {
  const source = join(sources, `${name}.ts`);
  const target = join(root, "build", `${name}.wasm`);
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  if (modified(target) > Math.max(modified(source), sharedModified)) continue;
  const flags = /^\/\/ asc: (.*)/.exec(readFileSync(source, "utf8"))?.[1].trim().split(/\s+/) ?? [];
  const partial = `${target}.${process.pid}`;
  const { default: asc } = await import("assemblyscript/asc");
  const { error } = await asc.main(
    [source, "-o", partial, "-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort=", ...flags],
    { stdout: process.stdout, stderr: process.stderr },
  );
  if (error) process.exit(1);
  renameSync(partial, target);
}
