import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

const BIN = fileURLToPath(new URL("../../dist/lib/srl.js", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "srl-cli-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes a file where the command runs, and returns its name. */
export function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}

/** Starts the built command. */
export function start(args, env = {}) {
  const { FORCE_COLOR, NO_COLOR, ...inherited } = process.env;
  const child = spawn(process.execPath, [BIN, ...args], { cwd: folder, env: { ...inherited, ...env } });
  // The command may rightly end before it has read all its input.
  child.stdin.on("error", () => {});
  return { child, stderr: text(child.stderr), status: new Promise((resolve) => child.on("close", resolve)) };
}

/** Runs the built command to its end. */
export async function srl(args, input = "", env = {}) {
  const { child, stderr, status } = start(args, env);
  child.stdin.end(input);
  return { stdout: await text(child.stdout), stderr: await stderr, status: await status };
}

export const jsonLines = (output) =>
  output
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
