import { chunksOf } from "../../../src/base/chunks.ts";
import { sigmoid, softmax } from "../../../src/base/probability.ts";
import { type AnalysedPredicate, type Analysis, Analyzer, type Question } from "../../../src/labeling/analyzer.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { BATCH_WORDS, BOUNDARY_COUNT, type Scores } from "../../../src/model/model.ts";
import { Pack } from "../../../src/model/pack.ts";
import { candidatesOf } from "../../../src/roles/candidates.ts";
import { PAPER_LAMBDA } from "../../../src/roles/joint/gains.ts";
import { JointSolver } from "../../../src/roles/joint/solver.ts";
import type { Host } from "../../../src/runtime/host.ts";
import { host as nodeHost } from "../../../src/runtime/node.ts";
import { spanHead } from "../data/span-head.ts";
import { hasTree } from "../model/inputs.ts";
import {
  countWords,
  type Distribution,
  type SoftWord,
  type TrainingFrame,
  type TrainingSentence,
  type TrainingToken,
} from "../network/sentences.ts";

export interface TeacherOptions {
  /** Whether to keep distributions as well as labels. A model learns nothing new from its own. */
  soft: boolean;
  host?: Host;
}

/** A decision this sure is kept as its label alone, and a label this unlikely is left out. */
const SURE = 0.97;
const UNLIKELY = 0.02;
/** So low that every word which might head an argument is scored. */
const ANY_HEAD = 0.02;

const rounded = (probability: number): number => Math.round(100 * probability) / 100;

/** The likelier labels, unless one is sure. */
function doubtOf<Label>(scores: ArrayLike<number>, labelOf: (index: number) => Label): Distribution<Label> | undefined {
  const probabilities = softmax(Array.from(scores));
  if (probabilities.some((p) => p > SURE)) return undefined;
  const total = probabilities.reduce((sum, p) => (p > UNLIKELY ? sum + p : sum), 0);
  return probabilities.flatMap((p, i): Distribution<Label> => (p > UNLIKELY ? [[labelOf(i), rounded(p / total)]] : []));
}

const isInDoubt = (probability: number): boolean => probability > UNLIKELY && probability < SURE;

/** A model that labels sentences for another to learn from. */
export class Teacher {
  readonly #analyzer: Analyzer;
  readonly #solver: JointSolver;
  readonly #options: TeacherOptions;

  static async open(pack: Uint8Array, options: TeacherOptions): Promise<Teacher> {
    const { host = nodeHost } = options;
    return new Teacher(await Analyzer.open(new Pack(pack, MODEL_KIND), host), new JointSolver(host), options);
  }

  private constructor(analyzer: Analyzer, solver: JointSolver, options: TeacherOptions) {
    this.#analyzer = analyzer;
    this.#solver = solver;
    this.#options = options;
  }

  /** Gives each sentence a tree and all its frames. The tree and the frames that it already has are kept. */
  async label(
    sentences: readonly TrainingSentence[],
    onProgress?: (words: number) => void,
  ): Promise<TrainingSentence[]> {
    const labelled: TrainingSentence[] = [];
    let done = 0;
    // Recurrent layers take sentences of like length together.
    const order = [...sentences.keys()].sort((a, b) => sentences[b].tokens.length - sentences[a].tokens.length);
    for (const places of chunksOf(order, (i) => sentences[i].tokens.length, BATCH_WORDS)) {
      const batch = places.map((i) => sentences[i]);
      const questions = batch.map(
        (sentence): Question => ({
          sentence: {
            tokens: sentence.tokens.map((token) => ({ ...token, start: 0, end: 0 })),
            parsed: hasTree(sentence),
          },
          choice: "all",
          lambda: ANY_HEAD,
        }),
      );
      let doubts: TrainingToken["soft"][][] = [];
      const analyses = await this.#analyzer.analyze(questions, undefined, (scores, found) => {
        if (this.#options.soft) doubts = this.#wordDoubts(scores, questions, found);
      });
      for (const [s, analysis] of analyses.entries())
        labelled[places[s]] = await this.#sentence(batch[s], analysis, doubts[s]);
      done += countWords(batch);
      onProgress?.(done);
    }
    return labelled;
  }

  dispose(): void {
    this.#analyzer.model.dispose();
    this.#solver.dispose();
  }

  #wordDoubts(scores: Scores, questions: Question[], analyses: Analysis[]): TrainingToken["soft"][][] {
    const { tags, relations } = this.#analyzer.model.labels;
    const relationScores = scores.relations(analyses.map(({ tokens }) => tokens.map(({ head }, i) => head ?? i)));
    return analyses.map(({ tokens }, s) => {
      const arcs = questions[s].sentence.parsed ? undefined : scores.arcs(s);
      return tokens.map(({ head }, i) => {
        const predicate = sigmoid(scores.isPredicate(s, i));
        const soft = {
          predicate: isInDoubt(predicate) ? rounded(predicate) : undefined,
          tag: arcs && doubtOf(scores.tags(s, i), (tag) => tags[tag]),
          head: arcs && doubtOf(arcs.subarray(i * tokens.length, (i + 1) * tokens.length), (word) => word),
          relation: arcs && head !== null ? doubtOf(relationScores(s, i), (label) => relations[label]) : undefined,
        };
        return Object.values(soft).some((value) => value !== undefined) ? soft : undefined;
      });
    });
  }

  async #sentence(
    given: TrainingSentence,
    analysis: Analysis,
    doubts?: TrainingToken["soft"][],
  ): Promise<TrainingSentence> {
    const frames: TrainingFrame[] = (given.frames ?? []).map((frame) => ({
      ...frame,
      arguments: frame.arguments.map((own) => ({
        ...own,
        head: own.head ?? (own.span && spanHead(analysis.tokens, own.span)),
      })),
    }));
    const known = new Set(frames.map(({ predicate }) => predicate));
    for (const found of analysis.predicates)
      if (!known.has(found.query.word)) frames.push(await this.#frame(found, analysis));
    const tokens = analysis.tokens.map(({ start: _start, end: _end, ...word }, i): TrainingToken => {
      const soft = doubts?.[i];
      return soft ? { ...word, soft: known.has(i) ? { ...soft, predicate: undefined } : soft } : word;
    });
    return { tokens, frames, modelLabelled: true };
  }

  async #frame(found: AnalysedPredicate, { mixture }: Analysis): Promise<TrainingFrame> {
    const { lexicon, policy, model } = this.#analyzer;
    const { query, sense, factual, scores } = found;
    const predicate = query.word;
    const chosen = await this.#solver.solve(candidatesOf(found, mixture, PAPER_LAMBDA, policy));
    const frame = {
      predicate,
      sense: sense.sense,
      arguments: chosen.map(({ role, head, span }) => ({ role, head, span })),
    };
    if (!this.#options.soft) return frame;

    const words: SoftWord[] = [];
    const { boundaries = [], heads = [] } = scores.arguments ?? {};
    for (let word = 0; word * BOUNDARY_COUNT < boundaries.length; word++) {
      const boundary = doubtOf(boundaries.slice(word * BOUNDARY_COUNT, (word + 1) * BOUNDARY_COUNT), (label) => label);
      const scored = heads.find((head) => head.word === word);
      const head = scored && sigmoid(scored.logOdds);
      const role = scored && doubtOf(scored.roles, (label) => model.labels.roles[label]);
      if (boundary || role || (head && isInDoubt(head)))
        words.push({ word, boundary, head: head && rounded(head), role });
    }
    const senses =
      scores.senses.length > 1 ? doubtOf(scores.senses, (i) => lexicon.senses[query.matches[i].index]) : undefined;
    return { ...frame, factual: factual && rounded(sigmoid(factual)), soft: { sense: senses, words } };
  }
}
