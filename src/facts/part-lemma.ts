// What a triple's part is grouped by.
import { phraseOf } from "../syntax/clause-phrases.ts";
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

/** The lemma of the head or of what it counts, or a name in full. */
export function lemmaOf(reading: Reading, phrase: Phrase): string {
  const { tree, language } = reading;
  const { head, span } = phrase;
  const counted = countedBy(reading, phrase);
  if (counted !== undefined) return lemmaOf(reading, { head: counted, span: [head + 2, span[1]] });
  const { lemma, text } = tree.words[head];
  if (holds(span, head - 1) && language.negation.pronouns.has(tree.form(head - 1) + tree.form(head))) {
    return phraseOf(tree, [head - 1, head + 1]);
  }
  const name = isName(tree, head) ? head : nameBeside(reading, phrase);
  if (name === undefined) return lemma && lemma !== "_" ? lemma : text;
  return reading.slice(nameOf(reading, { head: name, span })).replace(/\s+/g, " ");
}
