import type { Frame, ModelCard, Token } from "../base/types.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { weigh } from "../roles/candidates.ts";
import { toFrame } from "../roles/frames.ts";
import { PAPER_LAMBDA } from "../roles/joint/gains.ts";
import type { JointSolver, JointStats } from "../roles/joint/solver.ts";
import type { Analyzer, Lap } from "./analyzer.ts";
import type { Input, InputSentence } from "./request.ts";

export type { Lap };

/** Takes a batch of sentences from words to frames. */
export class Pipeline {
  readonly card: ModelCard;
  readonly lexicon: Lexicon;
  readonly stats: JointStats;
  readonly #analyzer: Analyzer;
  readonly #solver: JointSolver;

  constructor(analyzer: Analyzer, solver: JointSolver, card: ModelCard) {
    this.card = card;
    this.lexicon = analyzer.lexicon;
    this.stats = solver.stats;
    this.#analyzer = analyzer;
    this.#solver = solver;
  }

  async parse(batch: readonly InputSentence[]): Promise<Token[][]> {
    const parsed: Token[][] = [];
    for (const sentence of batch) parsed.push((await this.#analyzer.analyze(sentence)).tokens);
    return parsed;
  }

  /** `input.text` is what the tokens' offsets index. */
  async label(
    batch: readonly InputSentence[],
    input: Pick<Input, "text" | "predicates" | "lambda">,
    lap?: Lap,
  ): Promise<{ tokens: Token[]; frames: Frame[] }[]> {
    const labeled = [];
    for (const sentence of batch) {
      const mixture = this.#analyzer.mixtureFor(sentence);
      const { tokens, predicates } = await this.#analyzer.analyze(sentence, input.predicates, input.lambda, lap);
      const frames: Frame[] = [];
      for (const { predicate, sense, evidence } of predicates) {
        const chosen = await this.#solver.solve(weigh(evidence, mixture, input.lambda ?? PAPER_LAMBDA));
        frames.push(toFrame(this.lexicon, input.text, tokens, predicate, sense, chosen));
      }
      lap?.("joint inference");
      labeled.push({ tokens, frames });
    }
    return labeled;
  }

  memoryBytes(): number {
    return this.#analyzer.memoryBytes() + this.#solver.memoryBytes();
  }

  dispose(): void {
    this.#analyzer.dispose();
    this.#solver.dispose();
  }
}
