import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { Pack, stringSection, writePack } from "../../../src/model/pack.ts";
import { writeAtomically } from "../files.ts";
import type { Vocabulary } from "./tokens.ts";

const KIND = "word2vec-checkpoint";
const VERSION = 1;

export interface RunState {
  vocabulary: Vocabulary;
  /** Finished training steps. */
  done: number;
  /** Missing before the first step. */
  weights?: Uint8Array;
}

/** The folder in which a run keeps its token file and its state until the vectors are written. */
export class Checkpoint {
  readonly tokenPath: string;
  readonly #folder: string;
  readonly #statePath: string;
  readonly #run: string;

  /** `run` is all that decides the result: a saved state is only good for the same. */
  constructor(folder: string, run: unknown) {
    this.#folder = folder;
    this.#statePath = join(folder, "state.pack");
    this.tokenPath = join(folder, "tokens.i32");
    this.#run = JSON.stringify([VERSION, run]);
    mkdirSync(folder, { recursive: true });
  }

  load(): RunState | undefined {
    if (!existsSync(this.#statePath)) return undefined;
    const fault = (cause: string): SrlError =>
      new SrlError("checkpoint_invalid", `${this.#folder} ${cause}; delete it to start again, or choose another --out`);
    let pack: Pack;
    try {
      pack = new Pack(readFileSync(this.#statePath), KIND);
    } catch {
      throw fault("holds a checkpoint that is damaged or from a newer release");
    }
    if (pack.value("run") !== this.#run) throw fault("holds an unfinished run with other files or settings");
    const tokens = pack.value<number>("tokens");
    if (statSync(this.tokenPath, { throwIfNoEntry: false })?.size !== 4 * tokens) throw fault("has lost its tokens");
    return {
      vocabulary: { words: pack.strings("words"), counts: pack.value("counts"), tokens },
      done: pack.value("done"),
      weights: pack.has("weights") ? pack.array("weights", "u8") : undefined,
    };
  }

  save({ vocabulary: { words, counts, tokens }, done, weights }: RunState): void {
    const sections = { words: stringSection(words), ...(weights && { weights }) };
    writeAtomically(this.#statePath, writePack(KIND, { meta: { run: this.#run, tokens, counts, done }, sections }));
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
