import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { filesIn, memoized, publish, read, root } from "./output.mjs";

const contentsOf = (folder) => filesIn(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);

function emitDeclarations() {
  const folder = mkdtempSync(join(root, "build", "types-"));
  try {
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    execFileSync(process.execPath, [tsc, "-p", "tsconfig.build.json", "--outDir", folder], {
      cwd: root,
      stdio: "inherit",
    });
    return JSON.stringify(contentsOf(folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function buildTypes() {
  const settings = ["tsconfig.json", "tsconfig.build.json", "package.json"].map((path) => read(path).toString());
  const input = JSON.stringify([contentsOf(join(root, "src")), settings]);
  publish("dist/types", JSON.parse(memoized("types", input, emitDeclarations)));
}
