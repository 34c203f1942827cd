import type { Offsets, Word } from "../base/types.ts";

/**
 * Whether the word is a verb that ends a hyphenated one, which starts two words earlier: "rear-ended". Treebanks cut
 * such a verb in three. Only offsets tell its hyphen from a dash, so words that came without their text have none.
 */
export function endsCompoundVerb(words: readonly (Word & Partial<Offsets>)[], verb: number): boolean {
  if (verb < 2 || words[verb]?.upos !== "VERB" || words[verb - 1].text !== "-") return false;
  const [first, hyphen, last] = words.slice(verb - 2, verb + 1);
  const isJoined = Boolean(first.end) && first.end === hyphen.start && hyphen.end === last.start;
  // In "he left-taking the keys" the hyphen is a dash all the same.
  const isInflected = first.upos === "VERB" && first.lemma.toLowerCase() !== first.text.toLowerCase();
  return isJoined && !isInflected && /^\p{L}+$/u.test(first.text) && words[verb - 3]?.text !== "-";
}
