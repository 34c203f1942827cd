import { SrlError } from "../base/errors.ts";
import { mapPacked } from "../base/packed.ts";
import type { CallOptions, Labeler, Sentence } from "../base/types.ts";
import { triplesOf } from "../facts/triples.ts";
import { languageOf } from "../language/index.ts";
import { explainRole } from "../roles/frames.ts";
import type { JointStats } from "../roles/joint/solver.ts";
import type { Lap, Pipeline } from "./pipeline.ts";
import { asRead, asWritten, type Reading, readingOf } from "./reading.ts";
import { type InputSentence, readInput } from "./request.ts";
import { locatorOf, warningsOf } from "./result.ts";

export interface MeteredLabeler extends Labeler {
  readonly stats: JointStats;
  /** The WebAssembly memory in use, which heap figures leave out. */
  memoryBytes(): number;
}

/** Is told the time that each stage of each batch took. */
export type StageListener = (stage: string, ms: number) => void;

/** Sentences go to the model in batches of up to this many words, so that its weights are read once for many. */
const BATCH_WORDS = 512;

function stopwatch(onStage: StageListener): Lap {
  let last = performance.now();
  return (stage) => {
    const now = performance.now();
    onStage(stage, now - last);
    last = now;
  };
}

function* batchesOf(readings: readonly Reading[]): Iterable<Reading[]> {
  let batch: Reading[] = [];
  let words = 0;
  for (const reading of readings) {
    if (words + reading.read.tokens.length > BATCH_WORDS) {
      yield batch;
      [batch, words] = [[], 0];
    }
    batch.push(reading);
    words += reading.read.tokens.length;
  }
  if (batch.length > 0) yield batch;
}

/** A call that can be aborted lets other tasks run between batches, or the signal could never fire. */
async function mapBatches<T>(
  readings: readonly Reading[],
  signal: AbortSignal | undefined,
  work: (batch: Reading[]) => Promise<T[]>,
): Promise<T[]> {
  const results: T[] = [];
  signal?.throwIfAborted();
  for (const batch of batchesOf(readings)) {
    if (signal && results.length > 0) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    for (const result of await work(batch)) results.push(result);
  }
  return results;
}

/** A server decides itself what is labeled when, and whether at all. */
export type ScheduledCall = CallOptions & { schedule?: typeof mapBatches<Sentence> };

const wordsOf = (batch: Reading[]): InputSentence[] => mapPacked(batch, ({ read }) => read);

/** The way from a request to its result. */
export function labelerOf(opened: Pipeline | undefined, onStage?: StageListener): MeteredLabeler {
  const pipeline = (): Pipeline => {
    if (!opened) throw new SrlError("disposed", "the labeler was disposed of: create another");
    return opened;
  };
  const { card, stats } = pipeline();
  const language = languageOf(card.language);
  const rules = language.text;

  /** From markup to prose, to sentences of tokens, to the words that the model reads. */
  async function read(request: unknown) {
    pipeline();
    const input = await readInput(request, rules);
    const readings = mapPacked(input.sentences, (sentence) => readingOf(sentence, input.tokenized, rules));
    return { input, readings, locate: locatorOf(input) };
  }

  return {
    card,
    stats,

    async label(request, { signal, schedule = mapBatches }: ScheduledCall = {}) {
      const lap = onStage && stopwatch(onStage);
      const { input, readings, locate } = await read(request);
      const warnings = warningsOf(input, rules);
      lap?.("words");
      const sentences = await schedule(readings, signal, async (batch) => {
        const labeled = await pipeline().label(wordsOf(batch), input, lap);
        return mapPacked(labeled, ({ tokens, frames }, i) => {
          const sentence = asRead(batch[i], tokens, frames);
          if (input.triples) sentence.triples = triplesOf(sentence, language);
          return locate(asWritten(batch[i], sentence));
        });
      });
      return warnings.length > 0 ? { model: card.name, sentences, warnings } : { model: card.name, sentences };
    },

    async parse(request, { signal } = {}) {
      const { readings, locate } = await read(request);
      return mapBatches(readings, signal, async (batch) =>
        (await pipeline().parse(wordsOf(batch))).map((tokens, i) => {
          const { frames: _, ...parsed } = locate(asWritten(batch[i], asRead(batch[i], tokens, [])));
          return parsed;
        }),
      );
    },

    explain: (role, sense) => explainRole(pipeline().lexicon, role, sense),
    memoryBytes: () => opened?.memoryBytes() ?? 0,

    dispose() {
      opened?.dispose();
      opened = undefined;
    },
  };
}
