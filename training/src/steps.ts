import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "./files.ts";

const STEPS_VERSION = 2;

export function digest(values: Iterable<unknown>): string {
  const hash = createHash("sha256");
  for (const value of values) hash.update(value instanceof Uint8Array ? value : JSON.stringify(value));
  return hash.digest("hex").slice(0, 16);
}

/**
 * Saves the result of each step of a long run, so that the same command picks up where it stopped.
 * @example
 * const steps = new Steps("my.pack.steps", [seed, ...sentences], log);
 * const pack = await steps.run("Training", { epochs }, () => trainPack(sentences, epochs));
 */
export class Steps {
  /** This run's own folder, inside the one that was given. */
  readonly folder: string;
  readonly #log: (message: string) => void;

  /** `inputs` are all that every result depends on: a run with other inputs does not see them. */
  constructor(folder: string, inputs: readonly unknown[], log: (message: string) => void) {
    this.folder = join(folder, `v${STEPS_VERSION}-${digest(inputs)}`);
    this.#log = log;
    if (existsSync(this.folder)) log(`Resuming from ${folder}`);
    mkdirSync(this.folder, { recursive: true });
  }

  /** Where the step with this name and these settings is kept, for one that writes its own file, as a checkpoint does. */
  path(name: string, settings: unknown): string {
    return join(this.folder, digest([name, settings]));
  }

  /**
   * The saved result of the step, or else that of `work`, which is announced by the step's name. A result may be
   * bytes, JSON values, typed arrays or any nesting of those.
   */
  async run<T>(name: string, settings: unknown, work: () => Promise<T>): Promise<T> {
    const path = this.path(name, settings);
    if (existsSync(path)) return deserialize(readFileSync(path));
    this.#log(name);
    const result = await work();
    writeAtomically(path, serialize(result));
    return result;
  }

  /** Removes this run's results, and the folder around them if no other run has any there. */
  remove(): void {
    rmSync(this.folder, { recursive: true });
    const parent = dirname(this.folder);
    if (readdirSync(parent).length === 0) rmdirSync(parent);
  }
}
