import { MAX_SENTENCE_WORDS } from "../src/base/limits.ts";
import type { LabelRequest } from "../src/base/types.ts";
import { LABEL_LIMITS } from "../src/http/limits.ts";

const { words, wordPairs, textCharacters, bodyBytes } = LABEL_LIMITS;
/** The length of sentence at which a request reaches the limits on words and on word pairs together. */
const BALANCED = Math.floor(wordPairs / words);

/** Run-on sentences, in which any model finds rival roles enough to need HiGHS. */
export const CONFLICT: LabelRequest = {
  text: [
    "He gave her the book the pen the cup and she told him that it was sold.",
    "Ann Bob the dog the cat sent them us the bill the note the key yesterday today.",
    "They we you made him her it the boss the chief say ask tell what who why.",
  ].join(" "),
  lambda: 0,
};

const repeat = <T>(count: number, make: (i: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const sentencesOf = (length: number): number => Math.floor(Math.min(words / length, wordPairs / length ** 2));
const cycle = (text: string, length: number): string[] =>
  repeat(length, (i) => text.split(" ").at(i % text.split(" ").length) as string);

function everyWord(text: string, length: number): LabelRequest {
  const sentence = { tokens: cycle(text, length), predicates: repeat(length, (i) => i) };
  return { sentences: repeat(sentencesOf(length), () => sentence), lambda: 0 };
}

/** A chain of verbs, each with several subjects and objects that compete for its roles. */
function rivals(length: number, perVerb: number): LabelRequest {
  const row = (i: number): string => {
    const verb = i - (i % perVerb);
    const cells =
      i === verb
        ? ["gave", "give", "VERB", "VBD", "_", Math.max(i - perVerb + 1, 0), i === 0 ? "root" : "xcomp"]
        : ["it", "it", "PRON", "PRP", "_", verb + 1, i % 2 ? "obj" : "nsubj"];
    return [i + 1, ...cells, "_", "_"].join("\t");
  };
  const sentence = `${repeat(length, row).join("\n")}\n\n`;
  const count = Math.min(sentencesOf(length), Math.floor((bodyBytes - 100) / JSON.stringify(sentence).length));
  return { conllu: sentence.repeat(count), predicates: "all", lambda: 0 };
}

/** The requests that cost the most within the limits. Which verbs cost most depends on the weights. */
export function worstRequests(): Record<string, LabelRequest> {
  const clauses = "he gave her it to try to make him go";
  return {
    "Longest sentences, every word a predicate": everyWord(clauses, MAX_SENTENCE_WORDS),
    "Most words, every word a predicate": everyWord(clauses, BALANCED),
    "Most words, all verbs": everyWord("make give", BALANCED),
    "Most words, one verb": everyWord("give", BALANCED),
    "Longest sentences, rival arguments": rivals(MAX_SENTENCE_WORDS, 16),
    "Most rival arguments": rivals(BALANCED, 4),
    "Most sentences": { text: "Go\n\n".repeat(Math.min(words, textCharacters / 4)), predicates: "all" },
  };
}
