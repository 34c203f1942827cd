import { chunksOf } from "../base/chunks.ts";
import { SrlError } from "../base/errors.ts";
import { mapPacked } from "../base/packed.ts";
import type { CallOptions, Labeler, Sentence } from "../base/types.ts";
import { triplesOf } from "../facts/triples.ts";
import { languageOf } from "../language/index.ts";
import { explainRole } from "../roles/frames.ts";
import type { JointStats } from "../roles/joint/solver.ts";
import { withLead, withoutLead } from "./items.ts";
import type { Lap, Pacing, Pipeline } from "./pipeline.ts";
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

/** A call that can be aborted lets other tasks run between batches, or the signal could never fire. */
async function mapBatches<T>(
  sentences: readonly InputSentence[],
  signal: AbortSignal | undefined,
  work: (batch: InputSentence[]) => Promise<T[]>,
): Promise<T[]> {
  const results: T[] = [];
  signal?.throwIfAborted();
  for (const batch of chunksOf(sentences, ({ tokens }) => tokens.length, BATCH_WORDS)) {
    if (signal && results.length > 0) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    for (const result of await work(batch)) results.push(result);
  }
  return results;
}

/** A server decides itself what is labeled when, and whether at all. */
export type ScheduledCall = CallOptions & { schedule?: typeof mapBatches<Sentence>; pacing?: Pacing };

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

  /** From markup to prose, to sentences of tokens. What labels them does not hold on to them. */
  async function read(request: unknown) {
    pipeline();
    const { sentences, ...input } = await readInput(request, rules);
    const readingsOf = (batch: InputSentence[]): Reading[] =>
      mapPacked(batch, (sentence) => readingOf(withLead(sentence), input.tokenized, rules));
    return { written: sentences, input, readingsOf, locate: locatorOf(input) };
  }

  return {
    card,
    stats,

    async label(request, { signal, schedule = mapBatches, pacing }: ScheduledCall = {}) {
      const lap = onStage && stopwatch(onStage);
      const { written, input, readingsOf, locate } = await read(request);
      const warnings = warningsOf(written, input, rules);
      const sentences = await schedule(written, signal, async (batch) => {
        const readings = readingsOf(batch);
        lap?.("words");
        const labeled = await pipeline().label(wordsOf(readings), input, lap, pacing);
        return mapPacked(labeled, ({ tokens, frames }, i) => {
          const sentence = asRead(readings[i], tokens, frames);
          if (input.triples) sentence.triples = triplesOf(sentence, language);
          return locate(withoutLead(batch[i], asWritten(readings[i], sentence)));
        });
      });
      return warnings.length > 0 ? { model: card.name, sentences, warnings } : { model: card.name, sentences };
    },

    async parse(request, { signal } = {}) {
      const { written, readingsOf, locate } = await read(request);
      return mapBatches(written, signal, async (batch) => {
        const readings = readingsOf(batch);
        return (await pipeline().parse(wordsOf(readings))).map((tokens, i) => {
          const whole = asWritten(readings[i], asRead(readings[i], tokens, []));
          const { frames: _, ...parsed } = locate(withoutLead(batch[i], whole));
          return parsed;
        });
      });
    },

    explain: (role, sense) => explainRole(pipeline().lexicon, role, sense),
    memoryBytes: () => opened?.memoryBytes() ?? 0,

    dispose() {
      opened?.dispose();
      opened = undefined;
    },
  };
}
