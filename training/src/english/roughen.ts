import type { Random } from "../../../src/base/random.ts";
import type { TrainingSentence, TrainingToken } from "../network/sentences.ts";
import { capitalized, changed, inPresent, without } from "./rewrite.ts";

const SHARES = {
  headline: 0.15,
  titleCase: 0.3,
  caption: 0.25,
  contraction: 0.15,
  progressiveContraction: 0.5,
  noPunctuation: 0.03,
  noFullStop: 0.06,
  lowerCase: 0.08,
  capitals: 0.015,
};
const MAX_HEADLINE_WORDS = 14;
const MINOR_WORDS = /^(?:a|an|the|and|or|of|to|in|on|at|for|by|as|with)$/;

const subjectOf = (tokens: readonly TrainingToken[], verb: number | null | undefined): number =>
  tokens.findIndex(({ head, deprel }) => head === verb && deprel === "nsubj");

/** No articles and no full stop, the main verb in the present, and sometimes a capital on every word. */
export function asHeadline(sentence: TrainingSentence, random: Random): TrainingSentence {
  const last = sentence.tokens.length - 1;
  const short = without(sentence, ({ text }, i) => (text === "." && i === last) || /^(a|an|the)$/i.test(text));
  const present = changed(short, ({ head, upos, xpos, lemma }, i) => {
    const subject = subjectOf(short.tokens, i);
    const isPast = head === null && upos === "VERB" && xpos === "VBD" && lemma !== "be";
    return isPast && subject >= 0 && lemma !== undefined && inPresent(short.tokens, subject, lemma);
  });
  const isTitle = random() < SHARES.titleCase;
  return changed(
    present,
    ({ text }, i) => (i === 0 || (isTitle && !MINOR_WORDS.test(text))) && { text: capitalized(text) },
  );
}

/** "A dog is chasing a ball" as "A dog chasing a ball". */
export function asCaption(sentence: TrainingSentence): TrainingSentence | undefined {
  const { tokens } = sentence;
  const verb = tokens.findIndex(({ head }) => head === null);
  const subject = subjectOf(tokens, verb);
  const before = tokens.slice(0, verb).filter(({ head }) => head === verb);
  if (tokens[verb].xpos !== "VBG" || tokens[subject]?.upos !== "NOUN") return undefined;
  if (before.length !== 2 || before[1].lemma !== "be") return undefined;
  const moved = changed(sentence, ({ head, deprel }, i) => {
    if (i === subject) return { head: null, deprel: "root" };
    if (i === verb) return { head: subject, deprel: "acl" };
    return head === verb && deprel === "punct" && i === tokens.length - 1 && { head: subject };
  });
  return without(moved, (_, i) => tokens[i] === before[1]);
}

/** "is" as "'s" after its subject, where a possessive is spelled alike. */
function contracted(sentence: TrainingSentence, random: Random): TrainingSentence {
  const { tokens } = sentence;
  return changed(sentence, ({ text, head }, i) => {
    if (text !== "is" || i === 0 || i !== subjectOf(tokens, head) + 1 || !/^NNP?$/.test(tokens[i - 1].xpos ?? ""))
      return false;
    const share = tokens[head as number]?.xpos === "VBG" ? SHARES.progressiveContraction : SHARES.contraction;
    return random() < share && { text: "'s" };
  });
}

/**
 * Rewrites some English sentences as people type them: as headlines or captions, without marks, in one case. Their
 * labels came from the edited text, which is easier, so a network learns what it could not have told itself.
 */
export function roughen(sentence: TrainingSentence, random: Random): TrainingSentence {
  const { length } = sentence.tokens;
  if (length <= MAX_HEADLINE_WORDS && random() < SHARES.headline) return asHeadline(sentence, random);
  let rough = (random() < SHARES.caption && asCaption(sentence)) || contracted(sentence, random);
  const last = rough.tokens.length - 1;
  if (random() < SHARES.noPunctuation) rough = without(rough, ({ text }) => /^[.,;]$/.test(text));
  else if (random() < SHARES.noFullStop) rough = without(rough, ({ text }, i) => text === "." && i === last);
  // A lemma's rule says whether to keep capitals, which words in one case no longer show.
  if (random() < SHARES.lowerCase) {
    return changed(rough, ({ text, lemma }) => ({ text: text.toLowerCase(), lemma: lemma?.toLowerCase() }));
  }
  if (random() >= SHARES.capitals) return rough;
  return changed(rough, ({ text, lemma, upos }) => ({
    text: text.toUpperCase(),
    lemma: upos === "PROPN" ? lemma?.toUpperCase() : lemma,
  }));
}
