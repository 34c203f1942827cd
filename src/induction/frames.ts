import type { CorpusFrame } from "../base/types.ts";
import { identifyArguments } from "./identify.ts";
import { isVerb, type Tree } from "./tree.ts";

/** One use of a verb. It has no place for a role, so nothing after this point can read one. */
export interface VerbFrame {
  verb: number;
  /** In word order. */
  heads: number[];
}

/** The word of a span that is nearest the root. */
function headOfSpan(depths: number[], span: readonly [number, number]): number {
  const inSpan = depths.slice(...span);
  return span[0] + inSpan.indexOf(Math.min(...inSpan));
}

/** The verbs among a corpus's own predicates, with the arguments that it marks. */
export function markedFrames(tree: Tree, frames: readonly CorpusFrame[]): VerbFrame[] {
  const depths = tree.words.map((_, word) => tree.ancestors(word).length);
  return frames
    .filter(({ predicate }) => isVerb(tree.words[predicate]))
    .map((frame) => {
      const heads = frame.arguments.flatMap(({ head, span }) => head ?? (span ? headOfSpan(depths, span) : []));
      return { verb: frame.predicate, heads: [...new Set(heads)].sort((a, b) => a - b) };
    });
}

/** Every verb, with the arguments that the classifier finds. */
export function identifiedFrames(tree: Tree, weights: ReadonlyMap<string, number>): VerbFrame[] {
  return tree.words.flatMap((word, verb) =>
    isVerb(word) ? { verb, heads: identifyArguments(tree, verb, weights) } : [],
  );
}
