import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export const read = (path) => readFileSync(join(root, path));

export const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

/** The files under a folder, relative to it. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

/** Replaces a file in one step, so that a running program never reads half of it. An unchanged file is left untouched. */
export function replace(path, data) {
  if (existsSync(path) && readFileSync(path).equals(data)) return;
  const partial = join(root, "build", `partial.${process.pid}`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(partial, data, { mode: data.subarray(0, 2).toString() === "#!" ? 0o755 : 0o644 });
  renameSync(partial, path);
}

/** Makes a folder hold exactly `files`, a map from name to contents. */
export function publish(folder, files) {
  const target = join(root, folder);
  const wanted = new Set();
  for (const [name, contents] of files) {
    const path = join(target, name);
    wanted.add(path);
    replace(path, Buffer.from(contents));
  }
  for (const name of filesIn(target)) if (!wanted.has(join(target, name))) rmSync(join(target, name), { force: true });
}

/** The result of a slow step, kept in build/ for as long as its input stays the same. */
export function memoized(name, input, compute) {
  const path = join(root, "build", "cache", name, digest(input));
  if (existsSync(path)) return readFileSync(path);
  const data = Buffer.from(compute());
  publish(join("build", "cache", name), [[digest(input), data]]);
  return data;
}
