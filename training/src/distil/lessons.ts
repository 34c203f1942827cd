import { chunksOf } from "../../../src/base/chunks.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { cachingHost, type EncodingOptions } from "../model/vector-sources.ts";
import { countWords, type TrainingSentence } from "../network/sentences.ts";
import { digest, type Steps } from "../steps.ts";
import { Teacher } from "./teacher.ts";

/** Rises when what a shard holds changes. */
const SHARD_VERSION = 1;
const SHARD_WORDS = 20_000;

/** A teacher's labels, kept on disk in shards. A shard is named by its teacher and its text, so any run can reuse it. */
export class Lessons {
  readonly #pack: Uint8Array;
  readonly #digest: string;
  readonly #steps: Steps;
  readonly #options: EncodingOptions;
  #teacher?: Teacher;

  constructor(teacher: Uint8Array, steps: Steps, options: EncodingOptions) {
    this.#pack = teacher;
    this.#digest = digest([teacher]);
    this.#steps = steps;
    this.#options = options;
  }

  /** Labels whole shards, in order, until they have `words` words or there are no more. */
  async on(name: string, sentences: readonly TrainingSentence[], words = Infinity): Promise<TrainingSentence[]> {
    const { quiet } = this.#options;
    const progress = new Progress(`Labeling ${name}`, {
      total: Math.min(words, countWords(sentences)),
      unit: "words",
      quiet,
    });
    const shards: TrainingSentence[][] = [];
    let done = 0;
    for (const shard of chunksOf(sentences, ({ tokens }) => tokens.length, Math.min(words, SHARD_WORDS))) {
      if (done + countWords(shard) / 2 > words) break;
      const label = async (): Promise<TrainingSentence[]> => {
        this.#teacher ??= await Teacher.open(this.#pack, { host: cachingHost(this.#options), soft: true });
        return this.#teacher.label(shard, (count) => progress.update(done + count));
      };
      shards.push(await this.#steps.run("Shard", [SHARD_VERSION, this.#digest, shard], label));
      done += countWords(shard);
    }
    progress.finish();
    return shards.flat();
  }

  dispose(): void {
    this.#teacher?.dispose();
  }
}
