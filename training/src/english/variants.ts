import type { Random } from "../../../src/base/random.ts";
import { type TrainingSentence, type TrainingToken, wordsOf } from "../network/sentences.ts";
import { conjoined } from "./conjoin.ts";
import { plainClauses } from "./plain-clauses.ts";
import { roughen } from "./roughen.ts";
import { stockOf } from "./stock.ts";

const MAX_ROUGH_WORDS = 16;
/** Past about this many plain clauses of a verb, ever fewer of its clauses are taken. */
const CLAUSES_PER_VERB = 50;
/** The share of the plain clauses that may also be joined to another. */
const JOINED_SHARE = 0.6;

/** The rewrites know the Penn Treebank's tags and Universal Dependencies' relations, and need each argument's head. */
export const isRewritable = ({ tokens, frames = [] }: TrainingSentence): boolean =>
  tokens.some(({ deprel }) => deprel === "root") &&
  tokens.every(({ upos, xpos, lemma }) => upos && xpos && lemma) &&
  frames.every((frame) => frame.arguments.every(({ head, span }) => head !== undefined && span));

/** More sentences made from labeled English ones: their plain clauses, and the rough forms of the short ones. */
export function variantsOf(sentences: readonly TrainingSentence[], random: Random): TrainingSentence[] {
  const usable = sentences.filter(isRewritable);
  const stock = stockOf(usable);
  return usable.flatMap((sentence) => {
    const rough = sentence.tokens.length <= MAX_ROUGH_WORDS ? [roughen(sentence, random)] : [];
    const isNew = (other: TrainingSentence): boolean => String(wordsOf(other)) !== String(wordsOf(sentence));
    return [...plainClauses(sentence, stock, random), ...rough].filter(isNew);
  });
}

/** Model-labelled English sentences, some of them roughened, and then plain clauses made from them, mostly of the rarer verbs. */
export function withVariants(sentences: readonly TrainingSentence[], random: Random): TrainingSentence[] {
  const counts = new Map<string | undefined, number>();
  const isWanted = ({ lemma }: TrainingToken): boolean => {
    counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
    return random() * (counts.get(lemma) as number) < CLAUSES_PER_VERB;
  };
  const usable = sentences.filter(isRewritable);
  const stock = stockOf(usable);
  const clauses = usable.flatMap((sentence) => plainClauses(sentence, stock, random, isWanted));
  return [
    ...sentences.map((sentence) => (isRewritable(sentence) ? roughen(sentence, random) : sentence)),
    ...clauses,
    ...conjoined(
      clauses.filter(() => random() < JOINED_SHARE),
      random,
    ),
    ...conjoined(usable, random),
  ];
}
