import { hashText } from "../base/hash.ts";
import { interned } from "../base/interned.ts";
import { mapPacked } from "../base/packed.ts";
import type { Word } from "../base/types.ts";
import { vectorKey } from "../model/word-vectors.ts";

/** Relations of Universal Dependencies 1 and of the CoNLL-2009 treebanks, under their names in version 2. */
const RELATIONS = new Map(
  Object.entries({
    nsubj: "sbj sb suj nsubj:outer",
    "nsubj:pass": "nsubjpass",
    "csubj:pass": "csubjpass",
    "aux:pass": "auxpass",
    obj: "dobj oa cd",
    iobj: "da ci obl:arg",
    xcomp: "oprd",
    advmod: "neg",
    "obl:agent": "lgs sbp cag nmod:agent",
    "obl:unmarked": "obl:tmod obl:npmod nmod:tmod nmod:npmod",
  }).flatMap(([name, others]) => others.split(" ").map((other) => [other, name] as const)),
);

/** No treebank has more relations than this, or longer ones. */
const MAX_REMEMBERED = { count: 256, length: 32 };
const standards = new Map<string, string>();

function standardRelation(written: string): string {
  const known = standards.get(written);
  if (known) return known;
  const standard = interned(RELATIONS.get(written.toLowerCase()) ?? written.toLowerCase());
  if (standards.size < MAX_REMEMBERED.count && written.length <= MAX_REMEMBERED.length) {
    standards.set(interned(written), standard);
  }
  return standard;
}

/** Whether the word is a full verb, by its universal tag or, in CoNLL-2009, which has none, by its own. */
export const isVerb = ({ upos, xpos = "" }: Partial<Word>): boolean =>
  upos ? upos === "VERB" : /^(v|動詞)/i.test(xpos);

/** A dependency tree that can be walked both ways. Trained tables are indexed by its numeric fields. */
export class Tree {
  readonly words: readonly Word[];
  readonly children: number[][];
  /** Every word after its head. */
  readonly order: number[] = [];
  /** The first and last word under each word. */
  readonly first: number[];
  readonly last: number[];
  /** The hash of each word's relation as it was written. */
  readonly relations: number[];
  /** The hash of each word's treebank tag. */
  readonly tags: number[];
  /** The hash of each word's preposition or subordinator, or 0. */
  readonly markers: number[];
  /** Each word's relation, with one spelling for all treebanks. */
  readonly deprels: readonly string[];
  /** Neither these nor `deprels` wait until they are read: V8 would compile their making into every rule. */
  readonly #forms: readonly string[];

  constructor(words: readonly Word[]) {
    this.words = words;
    this.children = mapPacked(words, () => []);
    this.relations = mapPacked(words, (word) => hashText(word.deprel));
    this.tags = mapPacked(words, ({ xpos = "" }) => hashText(xpos));
    this.deprels = mapPacked(words, ({ deprel, head }) => {
      const relation = standardRelation(deprel);
      return relation === "nmod" && head !== null && words[head].upos === "VERB" ? "obl" : relation;
    });
    this.#forms = mapPacked(words, ({ text }) => vectorKey(text));
    this.markers = mapPacked(words, () => 0);
    this.first = mapPacked(words, (_, i) => i);
    this.last = this.first.slice();
    words.forEach(({ head, deprel }, i) => {
      (head === null ? this.order : this.children[head]).push(i);
      if (head !== null && (deprel === "case" || deprel === "mark")) this.markers[head] ||= hashText(this.#forms[i]);
    });
    for (const word of this.order) for (const child of this.children[word]) this.order.push(child);
    for (let i = this.order.length - 1; i >= 0; i--) {
      const word = this.order[i];
      const { head } = words[word];
      if (head === null) continue;
      this.first[head] = Math.min(this.first[head], this.first[word]);
      this.last[head] = Math.max(this.last[head], this.last[word]);
    }
  }

  /** The word's relation without its subtype: `acl` for `acl:relcl`. */
  base(word: number): string {
    const relation = this.deprels[word];
    const colon = relation.indexOf(":");
    return colon < 0 ? relation : relation.slice(0, colon);
  }

  /** The first dependent of `word` that has one of the relations. */
  child(word: number, ...relations: string[]): number | undefined {
    const { deprels } = this;
    const children = this.children[word];
    // V8 copies this into every rule, and compiles a counted loop in a fraction of the time of `for…of`.
    for (let i = 0; i < children.length; i++) if (relations.includes(deprels[children[i]])) return children[i];
    return undefined;
  }

  has(word: number, ...relations: string[]): boolean {
    return this.child(word, ...relations) !== undefined;
  }

  lemma(word: number): string {
    return this.words[word].lemma.toLowerCase();
  }

  /** The word as a language's lists spell it: in lower case, with plain quotes. "" past either end of the sentence. */
  form(word: number): string {
    return word < 0 || word >= this.words.length ? "" : this.#forms[word];
  }

  /** The word and all above it, nearest first. */
  ancestors(word: number): number[] {
    const chain: number[] = [];
    for (let at: number | null = word; at !== null; at = this.words[at].head) chain.push(at);
    return chain;
  }

  /** The words passed on the way from one word to another, without the one where the path turns. */
  path(from: number, to: number): { up: number[]; down: number[] } {
    const up = this.ancestors(from);
    const down = this.ancestors(to);
    while (up.length > 0 && up.at(-1) === down.at(-1)) {
      up.pop();
      down.pop();
    }
    return { up, down: down.reverse() };
  }
}
