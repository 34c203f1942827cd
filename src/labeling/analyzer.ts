import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import { mapPacked } from "../base/packed.ts";
import type { PredicateChoice, Token } from "../base/types.ts";
import { Lexicon } from "../lexicon/lexicon.ts";
import { openModel } from "../model/architectures.ts";
import type { EncoderBackend } from "../model/bilstm/backend.ts";
import { type ArgumentScores, type Model, type PredicateQuery, type Scores, TreeSource } from "../model/model.ts";
import type { Pack } from "../model/pack.ts";
import type { ScoredPredicate } from "../roles/candidates.ts";
import { FeatureClassifiers } from "../roles/classifiers/classifiers.ts";
import { ArgumentScorer, minHeadScore } from "../roles/evidence.ts";
import type { Mixture, RolesMeta } from "../roles/mixture.ts";
import { type Effort, effortFor, type Policy, policyOf } from "../roles/policy.ts";
import { chooseSense, findPredicates } from "../roles/predicates.ts";
import { type Scorers, scorersOf } from "../roles/scorers.ts";
import type { Host } from "../runtime/host.ts";
import { Lemmatizer } from "../syntax/lemmatizer.ts";
import { type GivenWords, Parser } from "../syntax/parser.ts";
import { Tree } from "../syntax/tree.ts";

/** A sentence, of at least one word, and what is asked about it. */
export interface Question {
  sentence: GivenWords & { predicates?: readonly number[] };
  /** Without it, the analysis stops at the tree. */
  choice?: PredicateChoice;
  lambda?: number;
  /** The most predicates whose arguments are scored at one go. `Analyzer.resume` scores the next. */
  atOnce?: number;
}

export interface AnalysedPredicate extends ScoredPredicate {
  factual?: number;
  /** What the model alone said, which a student learns from. */
  scores: { senses: number[]; arguments?: ArgumentScores };
}

/** A sentence as far as the scorers take it. Joint inference does the rest. */
export interface Analysis {
  tokens: Token[];
  /** Present where there are predicates. */
  tree?: Tree;
  mixture: Mixture;
  predicates: AnalysedPredicate[];
  /** How many of them have their evidence. */
  scored: number;
  /** What the sentence has left. */
  effort: Effort;
}

/** Called as each stage of the work ends. */
export type Lap = (stage: string) => void;

/** Runs a pack's model over a batch of sentences, and its classifiers where the model is unsure. */
export class Analyzer {
  readonly lexicon: Lexicon;
  readonly model: Model;
  readonly policy: Policy;
  readonly #classifiers: FeatureClassifiers | undefined;
  readonly #lemmatizer: Lemmatizer;
  readonly #parser: Parser;
  readonly #scorers: Scorers;
  readonly #arguments: ArgumentScorer;
  readonly #meta: RolesMeta;

  static async open(pack: Pack, host: Host, backend?: EncoderBackend): Promise<Analyzer> {
    const lexicon = Lexicon.fromPack(pack);
    const model = await openModel(pack, { host, lexicon, backend });
    const vectors = "classifiers" in pack.meta ? model.vectors : undefined;
    return new Analyzer(pack, lexicon, model, vectors && (await FeatureClassifiers.open(pack, host, lexicon, vectors)));
  }

  private constructor(pack: Pack, lexicon: Lexicon, model: Model, classifiers?: FeatureClassifiers) {
    this.lexicon = lexicon;
    this.model = model;
    this.#meta = pack.value("roles");
    this.policy = policyOf(this.#meta.policy);
    this.#classifiers = classifiers;
    this.#lemmatizer = new Lemmatizer(pack, model.labels.lemmaRules, lexicon);
    this.#parser = new Parser(this.#lemmatizer, model.labels);
    this.#scorers = scorersOf(lexicon, this.policy, classifiers);
    this.#arguments = new ArgumentScorer(this.#scorers, model.labels.roles);
  }

  /** Takes at most `BATCH_WORDS` words. `inspect` sees the model's scores while they last. */
  analyze(
    batch: readonly Question[],
    lap?: Lap,
    inspect?: (scores: Scores, analyses: Analysis[]) => void,
  ): Promise<Analysis[]> {
    const sentences = mapPacked(batch, ({ sentence }) => sentence);
    const words = mapPacked(sentences, ({ tokens }) => mapPacked(tokens, ({ text }) => text));
    return this.model.read(words, (scores) => {
      lap?.("encoder");
      const analyses = mapPacked(this.#parser.parse(sentences, scores), (tokens, s): Analysis => {
        const mixture = this.#meta.mixtures[sentences[s].parsed ? "given" : "predicted"];
        const effort = effortFor(this.policy, tokens.length);
        return { tokens, tree: undefined, mixture, predicates: [], scored: 0, effort };
      });
      lap?.("tags and tree");
      const predicates = this.#addPredicates(batch, analyses, scores);
      lap?.("predicates and senses");
      this.#addEvidence(batch, analyses, predicates, scores);
      lap?.("arguments");
      inspect?.(scores, analyses);
      return analyses;
    });
  }

  /** Scores the arguments of a sentence's next predicates. The model has read others since, so it reads this one again. */
  resume(question: Question, analysis: Analysis): Promise<void> {
    const predicates = analysis.predicates.slice(analysis.scored).slice(0, question.atOnce);
    for (const { query } of predicates) query.sentence = 0;
    return this.model.read([mapPacked(question.sentence.tokens, ({ text }) => text)], (scores) => {
      scores.predicates(mapPacked(predicates, ({ query }) => query));
      this.#addEvidence([question], [analysis], predicates, scores);
    });
  }

  memoryBytes(): number {
    return this.model.memoryBytes() + (this.#classifiers?.memoryBytes() ?? 0);
  }

  #addPredicates(batch: readonly Question[], analyses: Analysis[], scores: Scores): AnalysedPredicate[] {
    const queries: PredicateQuery[] = [];
    const probabilities: number[] = [];
    batch.forEach(({ sentence: { predicates, parsed }, choice }, sentence) => {
      if (!choice) return;
      const analysis = analyses[sentence];
      const found =
        predicates?.map((word) => ({ word, probability: 1 })) ??
        findPredicates(this.#scorers, analysis.tokens, (word) => scores.isPredicate(sentence, word), choice);
      for (const { word, probability } of found) {
        analysis.tree ??= new Tree(analysis.tokens);
        const source = parsed ? TreeSource.Given : TreeSource.Predicted;
        queries.push({
          sentence,
          word,
          tree: analysis.tree,
          source,
          matches: this.#lemmatizer.matchesOf(analysis.tokens, word),
        });
        probabilities.push(probability);
      }
    });
    return mapPacked(scores.predicates(queries), ({ senses, factual }, i) => {
      const { mixture, predicates } = analyses[queries[i].sentence];
      const sense = chooseSense(this.#scorers, queries[i], senses, mixture);
      sense.probability *= probabilities[i];
      const predicate = { query: queries[i], sense, factual, evidence: [], scores: { senses } };
      predicates.push(predicate);
      return predicate;
    });
  }

  #addEvidence(
    batch: readonly Question[],
    analyses: Analysis[],
    predicates: AnalysedPredicate[],
    scores: Scores,
  ): void {
    const floors = mapPacked(batch, ({ lambda }) => minHeadScore(lambda));
    const room = mapPacked(batch, ({ atOnce = MAX_SENTENCE_WORDS }) => atOnce);
    const senses = mapPacked(predicates, ({ query: { sentence }, sense: { sense } }) => {
      if (room[sentence]-- <= 0) return undefined;
      analyses[sentence].scored++;
      return this.#meta.bareSenses.includes(sense) ? undefined : sense;
    });
    scores.arguments(senses, floors).forEach((found, i) => {
      const { query, sense } = predicates[i];
      predicates[i].scores.arguments = found;
      const { effort } = analyses[query.sentence];
      if (found) predicates[i].evidence = this.#arguments.gather(query, sense.sense, found, effort);
    });
  }
}
