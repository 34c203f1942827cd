import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";

/** A public git repository at a fixed commit. */
export interface Source {
  /** The checkout's folder: the name that `git clone` gives it. */
  name: string;
  url: string;
  commit: string;
  /** The folder that is read. Nothing else is downloaded, but for the files at the top, such as the license. */
  folder: string;
}

function github(repository: string, commit: string, folder: string): Source {
  return { name: repository.split("/")[1], url: `https://github.com/${repository}.git`, commit, folder };
}

export const SOURCES = {
  treebank: github("UniversalDependencies/UD_English-EWT", "15d613d8", "not-to-release"),
  propbank: github("propbank/propbank-release", "4abade0b", "data/google/ewt"),
  frames: github("propbank/propbank-frames", "c66e0ccf", "frames"),
  gum: github("amir-zeldes/gum", "72ce5ac1", "dep"),
};

/** Runs a program and gives its output. A failure names what was being done and what the program said. */
export function runTool(purpose: string, program: string, args: string[], cwd: string): Buffer {
  try {
    const env = { ...process.env, GIT_TERMINAL_PROMPT: "0" };
    return execFileSync(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], maxBuffer: 2 ** 29 });
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: Buffer };
    const said = code === "ENOENT" ? "it is not installed" : stderr?.toString().trim().replace(/\s+/g, " ") || message;
    throw new SrlError("source_unavailable", `cannot ${purpose} with ${program}: ${said}`, { cause: error });
  }
}

export interface Checkout {
  /** The source's `folder` on disk. */
  path: string;
  /** Missing for a copy that is not a git checkout. */
  commit?: string;
}

/** Finds the source in `parent`, or else clones it there. A checkout that is already there is never changed. */
export function checkOut(source: Source, parent: string, log: (line: string) => void): Checkout {
  const root = resolve(parent, source.name);
  if (!existsSync(root)) {
    log(`Fetching ${source.url} at ${source.commit}`);
    clone(source, root);
  }
  const path = join(root, source.folder);
  if (!existsSync(path)) {
    throw new SrlError("source_invalid", `${root} has no ${source.folder}/, so it is not a checkout of ${source.url}`);
  }
  if (!existsSync(join(root, ".git"))) return { path };
  const commit = runTool(`read the commit of ${root}`, "git", ["rev-parse", "HEAD"], root).toString().trim();
  if (!commit.startsWith(source.commit)) {
    log(`Warning: ${root} is at ${commit.slice(0, 8)}, not at the pinned ${source.commit}; the corpus may differ`);
  }
  return { path, commit };
}

function clone({ url, commit, folder }: Source, root: string): void {
  const partial = `${root}.partial`;
  const git = (...args: string[]): Buffer => runTool(`fetch ${url} at ${commit}`, "git", args, partial);
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  try {
    git("clone", "--quiet", "--filter=blob:none", "--no-checkout", "--config", "core.autocrlf=false", "--", url, ".");
    git("sparse-checkout", "set", "--cone", folder);
    git("checkout", "--quiet", "--detach", `${commit}^{commit}`);
    renameSync(partial, root);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}
