import { bucket, hashText, mix } from "../../base/hash.ts";
import { baseRole, isCoreRole, type Lexicon, type SenseMatch } from "../../lexicon/lexicon.ts";
import type { Tree } from "../../syntax/tree.ts";
import { vectorKey } from "../word-vectors.ts";
import { clauseBits } from "./pair-features.ts";
import { type NetworkShape, ROLE_TYPES } from "./shape.ts";

/** No list of sense-table rows is longer than this. */
export const MAX_SENSE_FEATURES = 24;

/** Turns senses, and the clauses that choose among them, into rows of the sense table. */
export class SenseFeatures {
  readonly #shape: NetworkShape;
  readonly #lexicon: Lexicon;
  readonly #rows: number[][] = [];
  readonly #types = new Map<object | undefined, [role: number, type: number][]>();

  constructor(shape: NetworkShape, lexicon: Lexicon) {
    this.#shape = shape;
    this.#lexicon = lexicon;
  }

  /** The sense's own row, then rows that it shares with senses like it. Empty for a sense outside the lexicon. */
  ofSense(index: number): number[] {
    if (index < 0) return [];
    if (this.#rows[index]) return this.#rows[index];
    const sense = this.#lexicon.senses[index];
    const types = this.#lexicon.roleTypes(sense);
    const names = [
      `number ${sense.slice(sense.lastIndexOf("."))}`,
      `roles ${types.map(({ role }) => role).join()}`,
      ...types.map(({ role, tag }) => `${role} ${tag}`),
      ...types.flatMap(({ role, thematic }) => (thematic ? `${role} ${thematic}` : [])),
      ...this.#lexicon.classes(sense).slice(0, 3),
    ];
    this.#rows[index] = [index, ...names.map((name) => this.#shared(hashText(name)))].slice(0, MAX_SENSE_FEATURES - 4);
    return this.#rows[index];
  }

  ofName(sense: string): number[] {
    return this.ofSense(this.#lexicon.indexOf(sense));
  }

  /** A candidate's rows: those of its sense, and how well the word fits the alias that it matched. */
  ofMatch({ words, relations, tags }: Tree, predicate: number, { index, pos, partner }: SenseMatch): number[] {
    const word = words[predicate];
    const isNamesake = this.#lexicon.senses[index].startsWith(`${vectorKey(word.lemma)}.`);
    const hashes = [mix(hashText(pos), hashText(word.upos)), mix(hashText(word.upos), isNamesake ? 1 : 2)];
    if (partner !== undefined) {
      hashes.push(mix(mix(3, relations[partner]), words[partner].head === predicate ? 1 : 0));
      hashes.push(mix(mix(4, tags[partner]), Math.min(3, partner - predicate)));
    }
    return this.ofSense(index).concat(hashes.map((hash) => this.#shared(hash)));
  }

  /** Rows for the predicate's place in the tree and its dependents. */
  ofClause(tree: Tree, predicate: number): number[] {
    const { words, relations, tags, markers, children } = tree;
    const hashes = [mix(5, relations[predicate]), mix(mix(6, tags[predicate]), clauseBits(tree, predicate))];
    for (const child of children[predicate]) {
      if (words[child].deprel !== "punct") hashes.push(mix(mix(7, relations[child]), markers[child]));
    }
    return hashes.slice(0, MAX_SENSE_FEATURES - 1).map((hash) => this.#shared(hash));
  }

  /** The row that marks the lexicon's examples, whose senses and modifiers are not spread as those of running text are. */
  get exampleRow(): number {
    return this.#shared(8);
  }

  /** Which of `ROLE_TYPES` add to the score of which role under this sense. */
  roleTypes(sense: string): [role: number, type: number][] {
    if (!this.#lexicon.coreRoles(sense)) return [];
    const known = this.#lexicon.roleTypes(sense);
    let pairs = this.#types.get(known);
    if (pairs) return pairs;
    pairs = this.#shape.roles.flatMap((label, role) => {
      if (!isCoreRole(baseRole(label))) return [];
      const type = known.find((entry) => entry.role === baseRole(label));
      const types = (type ? [type.tag, type.thematic ?? ""] : ["absent"]).map((name) => ROLE_TYPES.indexOf(name));
      return types.filter((index) => index >= 0).map((index): [number, number] => [role, index]);
    });
    this.#types.set(known, pairs);
    return pairs;
  }

  #shared(hash: number): number {
    return this.#shape.senseCount + bucket(mix(hash, 0), this.#shape.senseRows - this.#shape.senseCount);
  }
}
