import { bucket, hashText, mix } from "../../base/hash.ts";
import { mapPacked } from "../../base/packed.ts";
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
  readonly #rows = new Map<number, number[]>();
  /** The roles that a sense can have a type for, each with its column. */
  readonly #coreRoles: { column: number; role: string }[];
  readonly #types = new Map<object | undefined, [role: number, type: number][]>();

  constructor(shape: NetworkShape, lexicon: Lexicon) {
    this.#shape = shape;
    this.#lexicon = lexicon;
    this.#coreRoles = shape.roles
      .map((label, column) => ({ column, role: baseRole(label) }))
      .filter(({ role }) => isCoreRole(role));
  }

  /** The sense's own row, then rows that it shares with senses like it. Empty for a sense outside the lexicon. */
  ofSense(index: number): number[] {
    if (index < 0) return [];
    const known = this.#rows.get(index);
    if (known) return known;
    const sense = this.#lexicon.senseAt(index);
    const types = this.#lexicon.roleTypes(sense);
    const names = [
      `number ${sense.slice(sense.lastIndexOf("."))}`,
      `roles ${mapPacked(types, ({ role }) => role).join()}`,
      ...mapPacked(types, ({ role, tag }) => `${role} ${tag}`),
      ...types.flatMap(({ role, thematic }) => (thematic ? `${role} ${thematic}` : [])),
      ...this.#lexicon.classes(sense).slice(0, 3),
    ];
    const shared = mapPacked(names, (name) => this.#shared(hashText(name)));
    const rows = [index, ...shared].slice(0, MAX_SENSE_FEATURES - 4);
    this.#rows.set(index, rows);
    return rows;
  }

  ofName(sense: string): number[] {
    return this.ofSense(this.#lexicon.indexOf(sense));
  }

  /** A candidate's rows: those of its sense, and how well the word fits the alias that it matched. */
  ofMatch({ words, relations, tags }: Tree, predicate: number, { index, pos, partner }: SenseMatch): number[] {
    const word = words[predicate];
    const isNamesake = this.#lexicon.senseAt(index).startsWith(`${vectorKey(word.lemma)}.`);
    const hashes = [mix(hashText(pos), hashText(word.upos)), mix(hashText(word.upos), isNamesake ? 1 : 2)];
    if (partner !== undefined) {
      hashes.push(mix(mix(3, relations[partner]), (words[partner].head ?? -1) === predicate ? 1 : 0));
      hashes.push(mix(mix(4, tags[partner]), Math.min(3, partner - predicate)));
    }
    return this.ofSense(index).concat(mapPacked(hashes, (hash) => this.#shared(hash)));
  }

  /** Rows for the predicate's place in the tree and its dependents. */
  ofClause(tree: Tree, predicate: number): number[] {
    const { words, relations, tags, markers, children } = tree;
    const hashes = [mix(5, relations[predicate]), mix(mix(6, tags[predicate]), clauseBits(tree, predicate))];
    for (const child of children[predicate]) {
      if (words[child].deprel !== "punct") hashes.push(mix(mix(7, relations[child]), markers[child]));
    }
    return mapPacked(hashes.slice(0, MAX_SENSE_FEATURES - 1), (hash) => this.#shared(hash));
  }

  /** The row that marks the lexicon's examples, whose senses and modifiers are not spread as those of running text are. */
  get exampleRow(): number {
    return this.#shared(8);
  }

  /** Which of `ROLE_TYPES` add to the score of which role under this sense. */
  roleTypes(sense: string): [role: number, type: number][] {
    const known = this.#lexicon.roleTypes(sense);
    let pairs = this.#types.get(known);
    if (pairs) return pairs;
    if (!this.#lexicon.coreRoles(sense)) return [];
    pairs = this.#coreRoles.flatMap(({ column, role }) => {
      const type = known.find((entry) => entry.role === role);
      const types = (type ? [type.tag, type.thematic ?? ""] : ["absent"]).map((name) => ROLE_TYPES.indexOf(name));
      return types.filter((index) => index >= 0).map((index): [number, number] => [column, index]);
    });
    this.#types.set(known, pairs);
    return pairs;
  }

  #shared(hash: number): number {
    return this.#shape.senseCount + bucket(mix(hash, 0), this.#shape.senseRows - this.#shape.senseCount);
  }
}
