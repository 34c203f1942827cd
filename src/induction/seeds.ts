import { isPassive } from "../syntax/clause.ts";
import type { Tree } from "../syntax/tree.ts";
import type { Arg2vec, ArgumentFeatures } from "./arg2vec.ts";
import type { Cue, CueFinder } from "./cues.ts";
import { clip } from "./examples.ts";
import type { VerbFrame } from "./frames.ts";
import { featuresOf, type Position, positionsOf, syntacticFunction } from "./positions.ts";
import { isCoreRelation } from "./seed-kinds.ts";

/** `deep` sees through passives, control and relative clauses; `surface` is the paper's syntactic position. */
export type Seeding = "deep" | "surface";

export interface SeededArgument {
  /** The name of its seed cluster. */
  seed: string;
  /** Where it stands in its sentence, in words for the report. */
  position: string;
  features: ArgumentFeatures;
  cue?: Cue;
}

export const [SUBJECT, INTRANSITIVE, OBJECT] = ["subject", "intransitive subject", "object"];

const NAMES = new Map(
  Object.entries({
    nsubj: "subject",
    obj: "object",
    iobj: "indirect object",
    ccomp: "clause",
    xcomp: "open complement",
    obl: "oblique",
    advcl: "adverbial clause",
    advmod: "adverb",
    aux: "auxiliary",
    "compound:prt": "particle",
    discourse: "discourse marker",
    cc: "conjunction",
  }),
);

export function nameOf({ relation, marker }: Omit<Position, "word">): string {
  const name = NAMES.get(relation) ?? clip(relation);
  return marker === "" ? name : `${name} “${clip(marker)}”`;
}

/** The seed of one argument, given all the positions that its frame fills. */
function deepSeed(tree: Tree, position: Position, filled: Set<string>, model: Arg2vec): string {
  const { relation, word } = position;
  // What is said or wanted is the object whether it is a noun or a clause, and a noun before a clause is its hearer.
  if (relation === "ccomp" || (relation === "xcomp" && !filled.has("obj"))) return OBJECT;
  if (relation === "nsubj" && !["obj", "iobj", "ccomp", "xcomp"].some((other) => filled.has(other)))
    return INTRANSITIVE;
  if (relation === "obj" && filled.has("ccomp")) return "indirect object";
  if (relation === "cc" || relation === "vocative") return "discourse marker";
  if (relation === "advmod") return `adverb “${clip(tree.lemma(word))}”`;
  if (relation === "obl") return `${nameOf(position)} (${model.classNames[model.classOf(tree.words[word].text)]})`;
  return nameOf(position);
}

function describe(tree: Tree, verb: number, head: number, position: Position): string {
  const name = nameOf(position);
  const passive = ["nsubj", "obj", "iobj"].includes(position.relation) && isPassive(tree, verb);
  if (tree.words[head].head === verb) {
    if (tree.deprels[head] === "obl:agent") return "agent of a passive";
    return passive && /subj/.test(tree.deprels[head]) ? "subject of a passive" : name;
  }
  return `${name}, ${tree.ancestors(verb).includes(head) ? "modified by the clause" : "shared with another verb"}`;
}

/** Puts each argument of a frame into a seed cluster (section 3.2, "Syntactic Position"). */
export function seedArguments(
  tree: Tree,
  { verb, heads }: VerbFrame,
  model: Arg2vec,
  seeding: Seeding,
  cues?: CueFinder,
): SeededArgument[] {
  const positions = positionsOf(tree, verb, heads);
  const filled = new Set(positions.map(({ relation }) => relation));
  return positions.map((position, index) => {
    const head = heads[index];
    const found = { position: describe(tree, verb, head, position), features: featuresOf(tree, position) };
    if (seeding === "surface") return { ...found, seed: syntacticFunction(tree, verb, head) };
    const seed = deepSeed(tree, position, filled, model);
    const cue = isCoreRelation(position.relation) ? undefined : cues?.find(position, tree.words[position.word]);
    return cue ? { ...found, cue, seed: `${seed} [${cue.role}]${cue.weak ? "?" : ""}` } : { ...found, seed };
  });
}
