import { mapPacked } from "../base/packed.ts";
import type { PredicateChoice, Token } from "../base/types.ts";
import { Lexicon } from "../lexicon/lexicon.ts";
import { openModel } from "../model/architectures.ts";
import type { EncoderBackend } from "../model/bilstm/backend.ts";
import { type ArgumentScores, type Model, type PredicateQuery, type Scores, TreeSource } from "../model/model.ts";
import type { Pack } from "../model/pack.ts";
import { FeatureClassifiers } from "../roles/classifiers/classifiers.ts";
import { ArgumentScorer, type HeadEvidence, minHeadScore } from "../roles/evidence.ts";
import type { Mixture, RolesMeta } from "../roles/mixture.ts";
import { effortFor, FORMAT_1_POLICY, type Policy } from "../roles/policy.ts";
import { type ChosenSense, chooseSense, findPredicates } from "../roles/predicates.ts";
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
}

export interface AnalysedPredicate {
  query: PredicateQuery;
  sense: ChosenSense;
  factual?: number;
  evidence: HeadEvidence[];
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
    this.policy = this.#meta.policy ?? FORMAT_1_POLICY;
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
        return { tokens, tree: undefined, mixture, predicates: [] };
      });
      lap?.("tags and tree");
      const predicates = this.#addPredicates(batch, analyses, scores);
      lap?.("predicates and senses");
      this.#addEvidence(batch, predicates, scores);
      lap?.("arguments");
      inspect?.(scores, analyses);
      return analyses;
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

  #addEvidence(batch: readonly Question[], predicates: AnalysedPredicate[], scores: Scores): void {
    const floors = mapPacked(batch, ({ lambda }) => minHeadScore(lambda));
    const efforts = mapPacked(batch, ({ sentence }) => effortFor(this.policy, sentence.tokens.length));
    const senses = mapPacked(predicates, ({ sense: { sense } }) =>
      this.#meta.bareSenses.includes(sense) ? undefined : sense,
    );
    scores.arguments(senses, floors).forEach((found, i) => {
      const { query, sense } = predicates[i];
      predicates[i].scores.arguments = found;
      if (found) predicates[i].evidence = this.#arguments.gather(query, sense.sense, found, efforts[query.sentence]);
    });
  }
}
