import type { Random } from "../../../src/base/random.ts";
import type { SenseMatch } from "../../../src/lexicon/lexicon.ts";
import { BOUNDARY_COUNT, Boundary, TreeSource } from "../../../src/model/model.ts";
import { PAIR_FEATURES, writePairRows } from "../../../src/model/network/pair-features.ts";
import { MAX_SENSE_FEATURES, SenseFeatures } from "../../../src/model/network/sense-features.ts";
import { ROLE_TYPES } from "../../../src/model/network/shape.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import { spanHead } from "../data/span-head.ts";
import { type Batch, chanceOf, type Target } from "./batch.ts";
import { goldWords, type Instance, parsedWords, type Resources } from "./instances.ts";
import type { TrainingFrame } from "./sentences.ts";
import { subtreeSpan } from "./subtree-span.ts";

const GOLD_TREE_SHARE = 0.3;
const NO_TREE_SHARE = 0.1;
/** How often the role layers must do without the sense's own row, as they will for a sense that training never showed. */
const SENSE_DROPOUT = 0.3;
/** The head's share of an argument's weight. Every word of the span learns the role a little, so that a wrongly chosen head still has the right one. */
const HEAD_SHARE = 0.6;

/** One predicate of a batch, and the tree that it is shown. */
interface Item {
  sentence: number;
  frame: TrainingFrame;
  tree: Tree;
  source: TreeSource;
  /** The best tree there is, for the heads and spans that the corpus leaves out. */
  reference?: Tree;
  matches: SenseMatch[];
}

/** Builds the inputs and targets of the sense and role layers. */
export class RoleInputs {
  readonly #resources: Resources;
  readonly #features: SenseFeatures;

  constructor(resources: Resources) {
    this.#resources = resources;
    this.#features = new SenseFeatures(resources.shape, resources.lexicon);
  }

  add(batch: Batch, instances: Instance[], random?: Random): void {
    const items = instances.flatMap((instance, b) => this.#items(instance, b, random));
    this.#addPredicates(batch, items, instances.length);
    this.#addReaders(batch, items, instances[0].length, instances.length, random);
  }

  #items(instance: Instance, sentence: number, random?: Random): Item[] {
    const { frames = [], modelLabelled } = instance.sentence;
    if (frames.length === 0) return [];
    const chance = chanceOf(random);
    const gold = instance.gold && new Tree(goldWords(instance));
    const parsed = gold && !instance.parse ? gold : new Tree(parsedWords(instance, this.#resources.shape));
    const reference = gold ?? (instance.parse && parsed);
    return frames.map((frame) => {
      let source: TreeSource = TreeSource.Predicted;
      if (!reference || chance(NO_TREE_SHARE)) source = TreeSource.None;
      else if (gold && !modelLabelled && (parsed === gold || chance(GOLD_TREE_SHARE))) source = TreeSource.Given;
      // A model's labels follow from its own tree, so shown that tree they would teach too much trust in it.
      else if (parsed === gold && chance(0.5)) source = TreeSource.None;
      const tree = source === TreeSource.Given ? (gold as Tree) : parsed;
      const matches = reference ? this.#resources.lexicon.matches(tree.words, frame.predicate) : [];
      return { sentence, frame, tree, source, reference, matches };
    });
  }

  #marks({ example }: TrainingFrame): number[] {
    return example ? [this.#features.exampleRow] : [];
  }

  #addPredicates(batch: Batch, items: Item[], B: number): void {
    const { senses: names } = this.#resources.lexicon;
    // The graph cannot run on no rows, so a batch without any has one whose targets weigh nothing.
    const P = Math.max(1, items.length);
    const C = items.reduce((most, item) => Math.max(most, item.matches.length), 1);
    Object.assign(batch.rows, { predicates: P, candidates: P * C });
    const words = batch.integers("predicateWord", P);
    const owners = batch.integers("candidatePredicate", P * C);
    const padding = batch.floats("candidatePadding", P, C);
    const candidates = batch.lookup("candidates", P * C, MAX_SENSE_FEATURES);
    const clauses = batch.lookup("clauses", P, MAX_SENSE_FEATURES);
    const senses = batch.target("sense", P, C);
    const factual = batch.target("factual", P, 2);
    items.forEach(({ frame, tree, source, matches, sentence }, p) => {
      const { predicate } = frame;
      const placeOf = (sense: string): number => matches.findIndex(({ index }) => names[index] === sense);
      words[p] = predicate * B + sentence;
      owners.fill(p, p * C, (p + 1) * C);
      padding.fill(-1e4, p * C + Math.max(1, matches.length), (p + 1) * C);
      matches.forEach((match, c) => {
        candidates.set(this.#features.ofMatch(tree, predicate, match), (p * C + c) * MAX_SENSE_FEATURES);
      });
      const clause = source === TreeSource.None ? [] : this.#features.ofClause(tree, predicate);
      clauses.set([...clause, ...this.#marks(frame)], p * MAX_SENSE_FEATURES);
      senses.mark(p, placeOf(frame.sense));
      for (const [sense, probability] of frame.soft?.sense ?? []) senses.spread(p, placeOf(sense), probability);
      if (frame.factual === undefined) return;
      factual.mark(p, 0, 1 - frame.factual);
      factual.mark(p, 1, frame.factual);
    });
  }

  #addReaders(batch: Batch, items: Item[], T: number, B: number, random?: Random): void {
    const { shape, bareSenses } = this.#resources;
    const chance = chanceOf(random);
    const readers = items.flatMap((item, p) => (bareSenses.includes(item.frame.sense) ? [] : p));
    const R = Math.max(1, readers.length);
    const roleCount = shape.roles.length;
    Object.assign(batch.rows, { readers: R, pairs: T * R });
    batch.integers("sizes.pairs", 2).set([T, R]);
    batch.integers("readerPredicate", R).set(readers);
    const [pairWords, pairReaders] = ["pairWord", "pairReader"].map((name) => batch.integers(name, T * R));
    const senses = batch.lookup("senses", R, MAX_SENSE_FEATURES);
    const pairs = batch.lookup("pairs", T * R, PAIR_FEATURES);
    const types = batch.floats("roleTypes", R, ROLE_TYPES.length, roleCount);
    const targets = {
      boundary: batch.target("boundary", T * R, BOUNDARY_COUNT),
      isHead: batch.target("isHead", T * R, 2),
      role: batch.target("role", T * R, roleCount),
    };
    readers.forEach((p, r) => {
      const { frame, tree, source, sentence } = items[p];
      for (let t = 0; t < T; t++) {
        pairWords[t * R + r] = t * B + sentence;
        pairReaders[t * R + r] = r;
      }
      const own = this.#features.ofName(frame.sense).slice(Number(chance(SENSE_DROPOUT)));
      senses.set([...own, ...this.#marks(frame)], r * MAX_SENSE_FEATURES);
      for (const [role, type] of this.#features.roleTypes(frame.sense)) {
        types[(r * ROLE_TYPES.length + type) * roleCount + role] = 1;
      }
      writePairRows(tree, source, frame.predicate, shape.pairRows, pairs, r * PAIR_FEATURES, R * PAIR_FEATURES);
      this.#markArguments(targets, items[p], (t) => t * R + r);
    });
  }

  #markArguments(
    { boundary, isHead, role }: Record<"boundary" | "isHead" | "role", Target>,
    { frame, reference, tree }: Item,
    rowOf: (word: number) => number,
  ): void {
    const { roles } = this.#resources.shape;
    const boundaries = new Uint8Array(tree.words.length);
    const heads = new Float32Array(tree.words.length);
    for (const argument of frame.arguments) {
      const span = argument.span ?? (reference && subtreeSpan(reference, argument.head as number, frame.predicate));
      if (!span) continue;
      const [start, end] = span;
      const head = argument.head ?? (reference && spanHead(reference.words, span));
      boundaries.fill(Boundary.Inside, start, end);
      boundaries[start] = Boundary.Begin;
      boundaries[end - 1] = end - start === 1 ? Boundary.Single : Boundary.End;
      if (head !== undefined) heads[head] = 1;
      const label = roles.indexOf(argument.role);
      for (let t = start; t < end; t++) {
        role.mark(rowOf(t), label, (1 - HEAD_SHARE) / (end - start) + (t === head ? HEAD_SHARE : 0));
      }
    }
    for (const [t, label] of boundaries.entries()) boundary.mark(rowOf(t), label);
    for (const soft of frame.soft?.words ?? []) {
      const row = rowOf(soft.word);
      heads[soft.word] = soft.head ?? heads[soft.word];
      for (const [label, p] of soft.boundary ?? []) boundary.spread(row, label, p);
      const weight = HEAD_SHARE * heads[soft.word] + (1 - HEAD_SHARE) / 3;
      for (const [label, p] of soft.role ?? []) role.spread(row, roles.indexOf(label), weight * p);
    }
    if (!reference) return;
    for (const [t, probability] of heads.entries()) {
      isHead.mark(rowOf(t), 0, 1 - probability);
      isHead.mark(rowOf(t), 1, probability);
    }
  }
}
