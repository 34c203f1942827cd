import type { Word } from "../base/types.ts";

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

/** Whether the word is a full verb, by its universal tag or, in CoNLL-2009, which has none, by its own. */
export const isVerb = ({ upos, xpos = "" }: Partial<Word>): boolean =>
  upos ? upos === "VERB" : /^(v|動詞)/i.test(xpos);

/** A dependency tree that can be walked downwards, with one spelling for each relation. */
export class Tree {
  readonly words: readonly Word[];
  readonly relations: string[];
  readonly children: number[][];

  constructor(words: readonly Word[]) {
    this.words = words;
    this.children = words.map(() => []);
    this.relations = words.map(({ deprel, head }, index) => {
      if (head !== null) this.children[head].push(index);
      const relation = deprel.toLowerCase();
      if (relation === "nmod" && head !== null && words[head].upos === "VERB") return "obl";
      return RELATIONS.get(relation) ?? relation;
    });
  }

  /** The word's relation without its subtype: `acl` for `acl:relcl`. */
  base(word: number): string {
    return this.relations[word].split(":", 1)[0];
  }

  /** The first dependent of `word` that has one of the relations. */
  child(word: number, ...relations: string[]): number | undefined {
    return this.children[word].find((child) => relations.includes(this.relations[child]));
  }

  has(word: number, ...relations: string[]): boolean {
    return this.child(word, ...relations) !== undefined;
  }

  lemma(word: number): string {
    return this.words[word].lemma.toLowerCase();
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
