import { SrlError } from "../base/errors.ts";
import type { Labeler, ParsedSentence, Token } from "../base/types.ts";
import { explainRole } from "../roles/frames.ts";
import type { JointStats } from "../roles/joint/solver.ts";
import type { Lap, Pipeline } from "./pipeline.ts";
import { type InputSentence, readRequest } from "./request.ts";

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

function* batchesOf(sentences: readonly InputSentence[]): Iterable<InputSentence[]> {
  let batch: InputSentence[] = [];
  let words = 0;
  for (const sentence of sentences) {
    if (words + sentence.tokens.length > BATCH_WORDS) {
      yield batch;
      [batch, words] = [[], 0];
    }
    batch.push(sentence);
    words += sentence.tokens.length;
  }
  if (batch.length > 0) yield batch;
}

/** A call that can be aborted lets other tasks run between batches, or the signal could never fire. */
async function mapBatches<T>(
  sentences: readonly InputSentence[],
  signal: AbortSignal | undefined,
  work: (batch: InputSentence[]) => Promise<T[]>,
): Promise<T[]> {
  const results: T[] = [];
  signal?.throwIfAborted();
  for (const batch of batchesOf(sentences)) {
    if (signal && results.length > 0) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
    for (const result of await work(batch)) results.push(result);
  }
  return results;
}

const withTokens = ({ text, start, end, split }: InputSentence, tokens: Token[]): ParsedSentence =>
  split ? { text, start, end, split, tokens } : { text, start, end, tokens };

/** The way from a request to its result. */
export function labelerOf(opened: Pipeline | undefined, onStage?: StageListener): MeteredLabeler {
  const pipeline = (): Pipeline => {
    if (!opened) throw new SrlError("disposed", "the labeler was disposed of: create another");
    return opened;
  };
  const { card, stats } = pipeline();
  return {
    card,
    stats,

    async label(request, { signal } = {}) {
      pipeline();
      const lap = onStage && stopwatch(onStage);
      const input = readRequest(request);
      lap?.("words");
      const sentences = await mapBatches(input.sentences, signal, async (batch) => {
        const labeled = await pipeline().label(batch, input, lap);
        return labeled.map(({ tokens, frames }, i) => Object.assign(withTokens(batch[i], tokens), { frames }));
      });
      return { model: card.name, sentences };
    },

    async parse(request, { signal } = {}) {
      pipeline();
      return mapBatches(readRequest(request).sentences, signal, async (batch) =>
        (await pipeline().parse(batch)).map((tokens, i) => withTokens(batch[i], tokens)),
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
