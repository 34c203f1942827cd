import type { Random } from "../../../src/base/random.ts";
import type { CorpusFrame } from "../../../src/base/types.ts";
import type { Lexicon, SenseMatch } from "../../../src/lexicon/lexicon.ts";
import { PAIR_FEATURES, TreeSource, writePairRows } from "../../../src/model/network/pair-features.ts";
import { MAX_SENSE_FEATURES, SenseFeatures } from "../../../src/model/network/sense-features.ts";
import { BOUNDARY_COUNT, Boundary, type NetworkShape, ROLE_TYPES } from "../../../src/model/network/shape.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import { spanHead } from "../data/span-head.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import { addZeros, type Batch, chanceOf, emptyLookup } from "./batch.ts";
import { goldWords, type Instance, parsedWords } from "./instances.ts";
import { subtreeSpan } from "./subtree-span.ts";

const GOLD_TREE_SHARE = 0.3;
const NO_TREE_SHARE = 0.1;
/** How often the role layers must do without the sense's own row, as they will for a sense that training never showed. */
const SENSE_DROPOUT = 0.3;
const ROLE_WEIGHT = 1.5;

/** One predicate of a batch, and the tree that it is shown. */
interface Item {
  sentence: number;
  isExample: boolean;
  frame: CorpusFrame;
  tree: Tree;
  source: TreeSource;
  /** The best tree there is, for the heads and spans that the corpus leaves out. */
  reference?: Tree;
  matches: SenseMatch[];
}

/** Builds the inputs and targets of the sense and role layers. */
export class RoleInputs {
  readonly #shape: NetworkShape;
  readonly #lexicon: Lexicon;
  readonly #features: SenseFeatures;

  constructor(shape: NetworkShape, lexicon: Lexicon) {
    this.#shape = shape;
    this.#lexicon = lexicon;
    this.#features = new SenseFeatures(shape, lexicon);
  }

  add(values: Record<string, Values>, instances: Instance[], random?: Random): Omit<Batch["lookups"], "spellings"> {
    const chance = chanceOf(random);
    const items = instances.flatMap((instance, b) => this.#items(instance, b, random));
    const B = instances.length;
    const T = instances[0].vectorRows.length;
    // The graph cannot run on no predicates, so a batch without any has one whose targets weigh nothing.
    const P = Math.max(1, items.length);
    const C = items.reduce((most, item) => Math.max(most, item.matches.length), 1);
    const roleCount = this.#shape.roles.length;
    const lookups = {
      pairs: emptyLookup(PAIR_FEATURES, T, P),
      candidates: emptyLookup(MAX_SENSE_FEATURES, P, C),
      clauses: emptyLookup(MAX_SENSE_FEATURES, P),
      senses: emptyLookup(MAX_SENSE_FEATURES, P),
    };
    const words = addZeros(values, "predicateWords", P, T * B);
    const sentences = addZeros(values, "predicateSentences", P, B);
    const padding = addZeros(values, "candidatePadding", P, C);
    const senseTargets = addZeros(values, "target.sense", P, C);
    const types = addZeros(values, "roleTypes", P, ROLE_TYPES.length, roleCount);
    addZeros(values, "target.boundary", T, P, BOUNDARY_COUNT);
    addZeros(values, "target.isHead", T, P, 2);
    addZeros(values, "target.role", T, P, roleCount);

    items.forEach((item, p) => {
      const { frame, tree, source, matches, sentence } = item;
      const { predicate } = frame;
      const sense = this.#lexicon.indexOf(frame.sense);
      const marks = item.isExample ? [this.#features.exampleRow] : [];
      words[p * T * B + predicate * B + sentence] = 1;
      sentences[p * B + sentence] = 1;
      padding.fill(-1e4, p * C + Math.max(1, matches.length), (p + 1) * C);
      matches.forEach((match, c) => {
        lookups.candidates.rows.set(this.#features.ofMatch(tree, predicate, match), (p * C + c) * MAX_SENSE_FEATURES);
        if (match.index === sense) senseTargets[p * C + c] = 1;
      });
      const clause = source === TreeSource.None ? [] : this.#features.ofClause(tree, predicate);
      lookups.clauses.rows.set([...clause, ...marks], p * MAX_SENSE_FEATURES);
      const own = this.#features.ofSense(sense).slice(Number(chance(SENSE_DROPOUT)));
      lookups.senses.rows.set([...own, ...marks], p * MAX_SENSE_FEATURES);
      for (const [role, type] of this.#features.roleTypes(frame.sense))
        types[(p * ROLE_TYPES.length + type) * roleCount + role] = 1;
      writePairRows(
        tree,
        source,
        predicate,
        this.#shape.pairRows,
        lookups.pairs.rows,
        p * PAIR_FEATURES,
        P * PAIR_FEATURES,
      );
      this.#markArguments(values, item, p);
    });
    return lookups;
  }

  #items(instance: Instance, sentence: number, random?: Random): Item[] {
    const { frames = [] } = instance.sentence;
    if (frames.length === 0) return [];
    const chance = chanceOf(random);
    const gold = instance.gold && new Tree(goldWords(instance));
    const parsed = gold && !instance.parse ? gold : new Tree(parsedWords(instance, this.#shape));
    const reference = gold ?? (instance.parse && parsed);
    return frames.map((frame, i) => {
      let source: TreeSource = TreeSource.Predicted;
      if (!reference || chance(NO_TREE_SHARE)) source = TreeSource.None;
      else if (gold && !instance.modelLabelled && (parsed === gold || chance(GOLD_TREE_SHARE)))
        source = TreeSource.Given;
      // A model's labels follow from its own tree, so shown that tree they would teach too much trust in it.
      else if (parsed === gold && chance(0.5)) source = TreeSource.None;
      const tree = source === TreeSource.Given ? (gold as Tree) : parsed;
      const matches = reference ? this.#lexicon.matches(tree.words, frame.predicate) : [];
      return { sentence, isExample: i < instance.exampleFrames, frame, tree, source, reference, matches };
    });
  }

  #markArguments(values: Record<string, Values>, { frame, reference }: Item, p: number): void {
    const [T, P, roleCount] = values["target.role"].dims;
    const boundaries = new Uint8Array(T);
    const heads = new Uint8Array(T);
    const roles = values["target.role"].data;
    for (const argument of frame.arguments) {
      const span = argument.span ?? (reference && subtreeSpan(reference, argument.head as number, frame.predicate));
      if (!span) continue;
      const [start, end] = span;
      const head = argument.head ?? (reference && spanHead(reference.words, span));
      boundaries.fill(Boundary.Inside, start, end);
      boundaries[start] = Boundary.Begin;
      boundaries[end - 1] = end - start === 1 ? Boundary.Single : Boundary.End;
      if (head !== undefined) heads[head] = 1;
      const role = this.#shape.roles.indexOf(argument.role);
      if (role < 0) continue;
      // Every word of the span learns the role a little, so that a wrongly chosen head still has the right one.
      for (let t = start; t < end; t++) {
        roles[(t * P + p) * roleCount + role] = ROLE_WEIGHT * (0.4 / (end - start) + (t === head ? 0.6 : 0));
      }
    }
    for (let t = 0; t < T; t++) {
      values["target.boundary"].data[(t * P + p) * BOUNDARY_COUNT + boundaries[t]] = 0.5;
      if (reference) values["target.isHead"].data[(t * P + p) * 2 + heads[t]] = 1;
    }
  }
}
