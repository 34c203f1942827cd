import type { Random } from "../../../src/base/random.ts";
import { type TrainingSentence, wordsOf } from "../network/sentences.ts";
import { plainClauses } from "./plain-clauses.ts";
import { roughen } from "./roughen.ts";

const MAX_ROUGH_WORDS = 16;

/** The rewrites know the Penn Treebank's tags and Universal Dependencies' relations, and need each argument's head. */
export const isRewritable = ({ tokens, frames = [] }: TrainingSentence): boolean =>
  tokens.some(({ deprel }) => deprel === "root") &&
  tokens.every(({ upos, xpos, lemma }) => upos && xpos && lemma) &&
  frames.every((frame) => frame.arguments.every(({ head, span }) => head !== undefined && span));

/** More sentences made from labeled English ones: their plain clauses, and the rough forms of the short ones. */
export function variantsOf(sentences: readonly TrainingSentence[], random: Random): TrainingSentence[] {
  return sentences.filter(isRewritable).flatMap((sentence) => {
    const rough = sentence.tokens.length <= MAX_ROUGH_WORDS ? [roughen(sentence, random)] : [];
    const isNew = (other: TrainingSentence): boolean => String(wordsOf(other)) !== String(wordsOf(sentence));
    return [...plainClauses(sentence, random), ...rough].filter(isNew);
  });
}
