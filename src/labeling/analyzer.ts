import type { PredicateChoice, Token } from "../base/types.ts";
import { Lexicon } from "../lexicon/lexicon.ts";
import { Encoder, type EncoderBackend, type ExternalEncoder } from "../model/network/encoder.ts";
import { Kernels } from "../model/network/kernels.ts";
import { TreeSource } from "../model/network/pair-features.ts";
import { RoleLayers } from "../model/network/role-layers.ts";
import type { NetworkShape } from "../model/network/shape.ts";
import { SyntaxLayers } from "../model/network/syntax-layers.ts";
import type { Pack } from "../model/pack.ts";
import { WordVectors } from "../model/word-vectors.ts";
import { ArgumentScorer, type Evidence } from "../roles/candidates.ts";
import { FeatureClassifiers } from "../roles/classifiers/classifiers.ts";
import type { Mixture, RolesMeta } from "../roles/mixture.ts";
import { type ChosenSense, chooseSense, findPredicates, type Scorers } from "../roles/predicates.ts";
import type { Host } from "../runtime/host.ts";
import { Lemmatizer } from "../syntax/lemmatizer.ts";
import { Parser } from "../syntax/parser.ts";
import { Tree } from "../syntax/tree.ts";
import type { InputSentence } from "./request.ts";

/** A sentence as far as the scorers take it. Joint inference does the rest. */
export interface Analysis {
  tokens: Token[];
  predicates: { predicate: number; sense: ChosenSense; evidence: Evidence[] }[];
}

/** Called as each stage of the work ends. */
export type Lap = (stage: string) => void;

/** Runs a pack's network and classifiers over one sentence at a time. */
export class Analyzer {
  readonly lexicon: Lexicon;
  readonly #kernels: Kernels;
  readonly #encoder: Encoder;
  readonly #external: ExternalEncoder | undefined;
  readonly #parser: Parser;
  readonly #scorers: Scorers;
  readonly #arguments: ArgumentScorer;
  readonly #meta: RolesMeta;

  static async open(pack: Pack, host: Host, backend?: EncoderBackend): Promise<Analyzer> {
    const lexicon = Lexicon.fromPack(pack);
    const vectors = WordVectors.fromPack(pack);
    const kernels = new Kernels(await WebAssembly.instantiate(await host.kernel("network")), pack);
    const classifiers = await FeatureClassifiers.open(pack, host, lexicon, vectors);
    return new Analyzer(pack, kernels, vectors, { lexicon, classifiers }, await backend?.(pack));
  }

  private constructor(
    pack: Pack,
    kernels: Kernels,
    vectors: WordVectors,
    scorers: Omit<Scorers, "layers">,
    external?: ExternalEncoder,
  ) {
    const shape = pack.value<NetworkShape>("network");
    const { lexicon } = scorers;
    this.lexicon = lexicon;
    this.#kernels = kernels;
    this.#encoder = new Encoder(kernels, shape, vectors);
    this.#external = external;
    const lemmatizer = new Lemmatizer(pack, shape.lemmaRules, lexicon);
    this.#parser = new Parser(new SyntaxLayers(kernels, this.#encoder, shape), lemmatizer, shape);
    this.#scorers = { ...scorers, layers: new RoleLayers(kernels, this.#encoder, shape, lexicon) };
    this.#arguments = new ArgumentScorer(this.#scorers, shape.roles);
    this.#meta = pack.value("roles");
    if (!external) this.#encoder.load();
  }

  mixtureFor({ parsed }: InputSentence): Mixture {
    return this.#meta.mixtures[parsed ? "given" : "predicted"];
  }

  /** Without `choice`, it stops at the tree. The scorers hold one sentence, so nothing is awaited once they have it. */
  async analyze(sentence: InputSentence, choice?: PredicateChoice, lambda?: number, lap?: Lap): Promise<Analysis> {
    if (sentence.tokens.length === 0) return { tokens: [], predicates: [] };
    const input = this.#encoder.inputOf(sentence.tokens);
    if (this.#external) this.#encoder.accept(await this.#external.encode(input), sentence.tokens.length);
    else this.#encoder.run(input);
    lap?.("encoder");
    const tokens = this.#parser.parse(sentence);
    lap?.("tags and tree");
    if (!choice) return { tokens, predicates: [] };

    const scorers = this.#scorers;
    const found = sentence.predicates?.map((predicate) => [predicate, 1]);
    const tree = new Tree(tokens);
    const source = sentence.parsed ? TreeSource.Given : TreeSource.Predicted;
    scorers.classifiers.setSentence(tokens);
    const predicates = (found ?? findPredicates(scorers, tokens, choice)).map(([predicate, probability]) => {
      scorers.layers.setPredicate(predicate);
      const sense = chooseSense(scorers, tree, predicate, this.mixtureFor(sentence));
      sense.probability *= probability;
      lap?.("predicates and senses");
      const isBare = this.#meta.bareSenses.includes(sense.sense);
      const evidence = isBare ? [] : this.#arguments.gather(tree, source, predicate, sense.sense, lambda);
      lap?.("arguments");
      return { predicate, sense, evidence };
    });
    return { tokens, predicates };
  }

  memoryBytes(): number {
    return this.#kernels.floats.byteLength + this.#scorers.classifiers.memoryBytes();
  }

  dispose(): void {
    this.#external?.dispose();
  }
}
