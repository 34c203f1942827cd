import { chunksOf } from "../base/chunks.ts";
import { mapPacked } from "../base/packed.ts";
import type { Frame, ModelCard, PredicateChoice, Token } from "../base/types.ts";
import type { Language } from "../language/index.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { BATCH_WORDS } from "../model/model.ts";
import { candidatesOf } from "../roles/candidates.ts";
import { type SolvedPredicate, toFrames } from "../roles/frames.ts";
import { PAPER_LAMBDA } from "../roles/joint/gains.ts";
import type { JointSolver, JointStats } from "../roles/joint/solver.ts";
import type { Analysis, Analyzer, Lap, Question } from "./analyzer.ts";

export type { Lap };

type Sentence = Question["sentence"];
type Analyses = Map<Question, Analysis>;

/** For a caller that shares its thread: how much of a sentence is labeled at one go, and the wait before the rest. */
export interface Pacing {
  /** A predicate costs as many as its sentence has words. */
  pairs: number;
  pause(): Promise<void>;
}

/** The calls that start together share their batches, up to this many words. */
const SHARED_WORDS = 8 * BATCH_WORDS;

const wordsIn = ({ sentence }: Question): number => sentence.tokens.length;

/** Takes sentences from words to frames, in batches. */
export class Pipeline {
  readonly card: ModelCard;
  readonly language: Language;
  readonly lexicon: Lexicon;
  readonly stats: JointStats;
  readonly #analyzer: Analyzer;
  readonly #solver: JointSolver;
  #gathering?: { questions: Question[]; words: number; analyses: Promise<Analyses> };

  constructor(analyzer: Analyzer, solver: JointSolver, card: ModelCard, language: Language) {
    this.card = card;
    this.language = language;
    this.lexicon = analyzer.lexicon;
    this.stats = solver.stats;
    this.#analyzer = analyzer;
    this.#solver = solver;
  }

  async parse(sentences: readonly Sentence[]): Promise<Token[][]> {
    const analyses = await this.#analyze(sentences.map((sentence) => ({ sentence })));
    return analyses.map((analysis) => analysis?.tokens ?? []);
  }

  /** `text` is what the tokens' offsets index. */
  async label(
    sentences: readonly Sentence[],
    { text, predicates: choice, lambda = PAPER_LAMBDA }: { text: string; predicates: PredicateChoice; lambda?: number },
    lap?: Lap,
    pacing?: Pacing,
  ): Promise<{ tokens: Token[]; frames: Frame[] }[]> {
    const questions = mapPacked(sentences, (sentence): Question => {
      const atOnce = pacing && Math.ceil(pacing.pairs / sentence.tokens.length);
      return { sentence, choice, lambda, atOnce };
    });
    const { policy } = this.#analyzer;
    const labeled = [];
    for (const [i, analysis] of (await this.#analyze(questions, lap)).entries()) {
      if (!analysis?.tree) {
        labeled.push({ tokens: analysis?.tokens ?? [], frames: [] });
        continue;
      }
      const { tokens, tree, mixture, predicates, effort } = analysis;
      const solved: SolvedPredicate[] = [];
      for (const predicate of predicates) {
        if (solved.length === analysis.scored) {
          await pacing?.pause();
          await this.#analyzer.resume(questions[i], analysis);
        }
        const { query, sense, factual } = predicate;
        const candidates = candidatesOf(predicate, mixture, lambda, policy);
        // What is held through a pause grows old, and then stays long as garbage.
        predicate.evidence = [];
        predicate.scores.arguments = undefined;
        const chosen = await this.#solver.solve(candidates, { effort });
        solved.push({ predicate: query.word, sense, chosen, factual });
      }
      lap?.("joint inference");
      labeled.push({ tokens, frames: toFrames(this.lexicon, this.language, text, tree, tokens, solved) });
      lap?.("frames");
    }
    return labeled;
  }

  memoryBytes(): number {
    return this.#analyzer.memoryBytes() + this.#solver.memoryBytes();
  }

  dispose(): void {
    this.#analyzer.model.dispose();
    this.#solver.dispose();
  }

  /**
   * An empty sentence has no analysis. Questions are gathered for one microtask and no lock is held, so a call that is
   * killed midway, as at a Worker's CPU limit, holds up no later one.
   */
  async #analyze(questions: Question[], lap?: Lap): Promise<(Analysis | undefined)[]> {
    if (!this.#gathering || this.#gathering.words >= SHARED_WORDS) {
      const gathered: Question[] = [];
      const analyses = Promise.resolve().then(() => {
        if (this.#gathering?.questions === gathered) this.#gathering = undefined;
        return this.#inBatches(gathered, lap);
      });
      this.#gathering = { questions: gathered, words: 0, analyses };
    }
    const gathering = this.#gathering;
    for (const question of questions.filter(wordsIn)) {
      gathering.questions.push(question);
      gathering.words += wordsIn(question);
    }
    const analyses = await gathering.analyses;
    return mapPacked(questions, (question) => analyses.get(question));
  }

  /** Sentences of like length go together, since recurrent layers take them in twos. */
  async #inBatches(questions: Question[], lap?: Lap): Promise<Analyses> {
    const analyses: Analyses = new Map();
    questions.sort((a, b) => wordsIn(b) - wordsIn(a));
    for (const batch of chunksOf(questions, wordsIn, BATCH_WORDS)) {
      for (const [i, analysis] of (await this.#analyzer.analyze(batch, lap)).entries())
        analyses.set(batch[i], analysis);
    }
    return analyses;
  }
}
