import type { CorpusFrame } from "../base/types.ts";
import { isVerb, type Tree } from "../syntax/tree.ts";
import { identifyArguments } from "./identify.ts";

/** One use of a verb. It has no place for a role, so nothing after this point can read one. */
export interface VerbFrame {
  verb: number;
  /** In word order. */
  heads: number[];
}

type Marked = CorpusFrame["arguments"][number];

/** Continuations and references are parts of another argument. */
export const isOwnRole = (role: string): boolean => !/^[CR]-/.test(role);

/** Gives a marked argument's head: the one that it names, or else the word of its span that is nearest the root. */
export function headFinder(tree: Tree | undefined): (argument: Marked) => number | undefined {
  let depths: number[] | undefined;
  return ({ head, span }) => {
    if (head !== undefined || !span || !tree) return head;
    depths ??= tree.words.map((_, word) => tree.ancestors(word).length);
    const inSpan = depths.slice(...span);
    return span[0] + inSpan.indexOf(Math.min(...inSpan));
  };
}

/** The verbs among a corpus's own predicates, with the arguments that it marks. */
export function markedFrames(tree: Tree, frames: readonly CorpusFrame[]): VerbFrame[] {
  const headOf = headFinder(tree);
  return frames
    .filter(({ predicate }) => isVerb(tree.words[predicate]))
    .map((frame) => {
      const heads = frame.arguments.flatMap((argument) => headOf(argument) ?? []);
      return { verb: frame.predicate, heads: [...new Set(heads)].sort((a, b) => a - b) };
    });
}

/** What a corpus says of its arguments beyond their heads, by `"predicate head"`. Only outputs and scores read it. */
export function marksOf(tree: Tree, frames: readonly CorpusFrame[] = []): Map<string, Marked> {
  const headOf = headFinder(tree);
  return new Map(
    frames.flatMap((frame) => frame.arguments.map((marked) => [`${frame.predicate} ${headOf(marked)}`, marked])),
  );
}

/** Every verb, with the arguments that the classifier finds. */
export function identifiedFrames(tree: Tree, weights: ReadonlyMap<string, number>): VerbFrame[] {
  return tree.words.flatMap((word, verb) =>
    isVerb(word) ? { verb, heads: identifyArguments(tree, verb, weights) } : [],
  );
}
