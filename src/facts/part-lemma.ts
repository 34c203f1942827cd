// What a triple's part is grouped by.
import { endsNegativePronoun } from "../syntax/clause-negation.ts";
import { phraseOf } from "../syntax/clause-phrases.ts";
import { wordsOf } from "./event.ts";
import { isName, nameBeside, nameOf } from "./names.ts";
import type { Phrase } from "./phrases.ts";
import { holds, type Reading } from "./reading.ts";

/** The noun that a phrase tells an amount of: "workers" in "hundreds of workers". */
function countedBy({ tree, language }: Reading, { head, span }: Phrase): number | undefined {
  if (!language.genitives.has(tree.form(head + 1)) || isName(tree, head)) return undefined;
  const noun = tree.words[head + 1].head;
  if (noun === null || noun <= head || !holds(span, noun) || !/^(NN|PRP$)/.test(tree.words[noun].xpos))
    return undefined;
  const { upos } = tree.words[head];
  // A number after a noun names it: "section 5 of the act".
  if (upos === "NUM") return head > span[0] && tree.words[head - 1].xpos.startsWith("NN") ? undefined : noun;
  const isDefinite = tree.children[head].some(
    (child) => tree.deprels[child] === "nmod:poss" || language.definites.has(tree.form(child)),
  );
  // "The first half of the year" is a time.
  if (isDefinite && upos === "NOUN" && language.ranks.has(tree.form(head - 1))) return undefined;
  const lemma = tree.lemma(head);
  return language.quantities.has(lemma) || (!isDefinite && language.indefiniteQuantities.has(lemma)) ? noun : undefined;
}

/** An acronym keeps its capitals, unless a word beside it has them too, as in a heading. */
function lemmaOfWord({ tree }: Reading, word: number): string {
  const { lemma, text } = tree.words[word];
  const isShouted = (other: number): boolean => /^\p{Lu}{3,}$/u.test(tree.words[other]?.text ?? "");
  const isAcronym =
    /.\p{Lu}/u.test(text) && lemma === text.toLowerCase() && !isShouted(word - 1) && !isShouted(word + 1);
  return !lemma || lemma === "_" || isAcronym ? text : lemma;
}

/** A noun with what hyphens join to it: "follow-up", "mother-in-law". */
function lemmaOfCompound(reading: Reading, { head, span }: Phrase): string {
  let [start, end] = [head, head + 1];
  while (start - 2 >= span[0] && reading.joins(start - 1)) start -= 2;
  while (end + 2 <= span[1] && reading.joins(end)) end += 2;
  return wordsOf([start, end])
    .map((word) =>
      word === head || isName(reading.tree, word) || /^NNS?$/.test(reading.tree.words[word].xpos)
        ? lemmaOfWord(reading, word)
        : reading.tree.form(word),
    )
    .join("");
}

/** The lemma of the head or of what it counts, or a name in full. */
export function lemmaOf(reading: Reading, phrase: Phrase): string {
  const { tree, language } = reading;
  const { head, span } = phrase;
  const counted = countedBy(reading, phrase);
  if (counted !== undefined) return lemmaOf(reading, { head: counted, span: [head + 2, span[1]] });
  if (holds(span, head - 1) && endsNegativePronoun(tree, language, head)) {
    return phraseOf(tree, [head - 1, head + 1]);
  }
  // "Each other."
  if (holds(span, head + 1) && tree.deprels[head + 1] === "fixed") return phraseOf(tree, [head, head + 2]);
  const name = isName(tree, head) ? head : nameBeside(reading, phrase);
  if (name !== undefined) return reading.slice(nameOf(reading, { head: name, span })).replace(/\s+/g, " ");
  return tree.words[head].upos === "NOUN" ? lemmaOfCompound(reading, phrase) : lemmaOfWord(reading, head);
}
