import { SrlError } from "../base/errors.ts";
import type { Frame, Labeler, ModelCard, ParsedSentence, Token } from "../base/types.ts";
import { Lexicon } from "../lexicon/lexicon.ts";
import type { EncoderBackend } from "../model/network/encoder.ts";
import { Pack } from "../model/pack.ts";
import { weigh } from "../roles/candidates.ts";
import { explainRole, toFrame } from "../roles/frames.ts";
import { PAPER_LAMBDA } from "../roles/joint/gains.ts";
import { JointSolver, type JointStats } from "../roles/joint/solver.ts";
import type { Host } from "../runtime/host.ts";
import { Analyzer, type Lap } from "./analyzer.ts";
import { type Input, type InputSentence, readRequest } from "./request.ts";

export const MODEL_KIND = "model";

export interface OpenOptions {
  /** The pack's path or URL, which errors name. */
  source?: string;
  /** Runs the encoder in place of the built-in kernels; see `edge-srl/onnx`. */
  backend?: EncoderBackend;
  /** Is told the time that each stage of each sentence took. */
  onStage?: (stage: string, ms: number) => void;
}

export interface MeteredLabeler extends Labeler {
  readonly stats: JointStats;
  /** The WebAssembly memory in use, which heap figures leave out. */
  memoryBytes(): number;
}

/** A call that can be aborted lets other tasks run after this many words, or the signal could never fire. */
const WORDS_PER_TURN = 1000;

function stopwatch(onStage: NonNullable<OpenOptions["onStage"]>): Lap {
  let last = performance.now();
  return (stage) => {
    const now = performance.now();
    onStage(stage, now - last);
    last = now;
  };
}

async function mapSentences<T>(
  { sentences }: Input,
  signal: AbortSignal | undefined,
  work: (sentence: InputSentence) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  let words = 0;
  signal?.throwIfAborted();
  for (const sentence of sentences) {
    if (signal && words >= WORDS_PER_TURN) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      words = 0;
    }
    results.push(await work(sentence));
    words += sentence.tokens.length;
  }
  return results;
}

const withTokens = ({ text, start, end, split }: InputSentence, tokens: Token[]): ParsedSentence =>
  split ? { text, start, end, split, tokens } : { text, start, end, tokens };

/** `Labeler.explain` alone, for a page whose labeler is in a Web Worker. */
export function explainerOf(bytes: Uint8Array): Labeler["explain"] {
  const lexicon = Lexicon.fromPack(new Pack(bytes, MODEL_KIND));
  return (role, sense) => explainRole(lexicon, role, sense);
}

/** Makes a labeler of a model pack's bytes, which it uses in place. */
export async function openLabeler(
  bytes: Uint8Array,
  host: Host,
  { source, backend, onStage }: OpenOptions = {},
): Promise<MeteredLabeler> {
  const pack = new Pack(bytes, MODEL_KIND, source, host.crc32);
  return labelerOf(await Analyzer.open(pack, host, backend), new JointSolver(host), pack.value("card"), onStage);
}

function labelerOf(
  opened: Analyzer | undefined,
  solver: JointSolver,
  card: ModelCard,
  onStage: OpenOptions["onStage"],
): MeteredLabeler {
  const analyzer = (): Analyzer => {
    if (!opened) throw new SrlError("disposed", "the labeler was disposed of: create another");
    return opened;
  };
  return {
    card,
    stats: solver.stats,

    async label(request, { signal } = {}) {
      const { lexicon } = analyzer();
      const lap = onStage && stopwatch(onStage);
      const input = readRequest(request);
      lap?.("words");
      const sentences = await mapSentences(input, signal, async (sentence) => {
        const mixture = analyzer().mixtureFor(sentence);
        const { tokens, predicates } = await analyzer().analyze(sentence, input.predicates, input.lambda, lap);
        const frames: Frame[] = [];
        for (const { predicate, sense, evidence } of predicates) {
          const chosen = await solver.solve(weigh(evidence, mixture, input.lambda ?? PAPER_LAMBDA));
          frames.push(toFrame(lexicon, input.text, tokens, predicate, sense, chosen));
        }
        lap?.("joint inference");
        return Object.assign(withTokens(sentence, tokens), { frames });
      });
      return { model: card.name, sentences };
    },

    async parse(request, { signal } = {}) {
      analyzer();
      return mapSentences(readRequest(request), signal, async (sentence) =>
        withTokens(sentence, (await analyzer().analyze(sentence)).tokens),
      );
    },

    explain: (role, sense) => explainRole(analyzer().lexicon, role, sense),
    memoryBytes: () => (opened?.memoryBytes() ?? 0) + solver.memoryBytes(),

    dispose() {
      opened?.dispose();
      opened = undefined;
      solver.dispose();
    },
  };
}
