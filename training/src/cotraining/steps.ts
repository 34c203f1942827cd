import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "../files.ts";

const STEPS_VERSION = 1;

export function digest(values: Iterable<unknown>): string {
  const hash = createHash("sha256");
  for (const value of values) hash.update(value instanceof Uint8Array ? value : JSON.stringify(value));
  return hash.digest("hex").slice(0, 16);
}

/** Saves the result of each step of a long run, so that the same command picks up where it stopped. */
export class Steps {
  readonly #folder: string;
  readonly #run: string;
  readonly #log: (message: string) => void;

  /** `inputs` are all that the results depend on: a run with other inputs does not see them. */
  constructor(folder: string, inputs: readonly unknown[], log: (message: string) => void) {
    this.#folder = folder;
    this.#run = join(folder, `v${STEPS_VERSION}-${digest([process.versions.v8, ...inputs])}`);
    this.#log = log;
    if (existsSync(this.#run)) log(`Resuming from ${folder}`);
    mkdirSync(this.#run, { recursive: true });
  }

  /** The saved result of the step with this name and these settings, or else that of `work`. */
  async run<T>(name: string, settings: unknown, work: () => Promise<T>): Promise<T> {
    const path = join(this.#run, digest([name, settings]));
    if (existsSync(path)) return deserialize(readFileSync(path));
    this.#log(name);
    const result = await work();
    writeAtomically(path, serialize(result));
    return result;
  }

  /** Removes this run's results, and the folder if no other run has any there. */
  remove(): void {
    rmSync(this.#run, { recursive: true });
    if (readdirSync(this.#folder).length === 0) rmdirSync(this.#folder);
  }
}
