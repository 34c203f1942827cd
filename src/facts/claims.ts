// What a noun such as "report" or "myth" says, and the words that call it false.
import { type Clause, type Clauses, isFiniteTag, tenseOf } from "../syntax/clause.ts";
import { phrasalLemma } from "../syntax/clause-phrases.ts";

/** "Dismissed reports", "the reports are baseless", "the reports proved false", "called the reports false". */
function isRebutted(clauses: Clauses, noun: number): boolean {
  const { tree, language } = clauses;
  const { head } = tree.words[noun];
  if (head === null || tree.words[noun].upos !== "NOUN" || clauses.of(head).negation) return false;
  const isSubject = tree.deprels[noun] === "nsubj";
  if (!isSubject && !/^(obj|nsubj:pass)$/.test(tree.deprels[noun])) return false;
  const isVerdict = (word: number): boolean =>
    language.rebuttals.has(phrasalLemma(tree, word)) &&
    (tree.words[word].upos !== "VERB" || (word === head && !isSubject));
  return isVerdict(head) || isVerdict(tree.child(head, "xcomp") ?? head);
}

/** "It is wrong to say", "it would be a lie to claim". */
function isSaidFalsely(clauses: Clauses, verb: number): boolean {
  const { tree, language } = clauses;
  const { governor, link, marker } = clauses.of(verb);
  if (governor === undefined || link !== "csubj" || marker !== language.infinitive) return false;
  return language.rebuttals.has(tree.lemma(governor)) && !clauses.of(governor).negation;
}

/** "Thought that it had rained, but was wrong", "said that he paid, but that is false". */
function isCorrected(clauses: Clauses, verb: number): boolean {
  const { tree, language } = clauses;
  const corrects = (child: number): boolean => {
    if (tree.deprels[child] !== "conj" || !language.rebuttals.has(tree.lemma(child)) || !tree.has(child, "cop"))
      return false;
    const { conjunction, negation, subject, modal } = clauses.of(child);
    const isOfIt = subject === clauses.of(verb).subject || tree.words[subject ?? child].upos === "PRON";
    // "Said that he lied, but it was wrong to" blames a deed.
    return (
      language.contrasts.has(conjunction) &&
      isOfIt &&
      !negation &&
      !modal &&
      !tree.has(child, "csubj", "xcomp", "advcl")
    );
  };
  return tree.children[verb].some(corrects);
}

/** Whether what the word says is taken back: "wrongly believed", "false reports", "contrary to reports". */
export function isTakenBack(clauses: Clauses, word: number, isTensed: boolean): boolean {
  const { tree, language } = clauses;
  const { head } = tree.words[word];
  if (isTensed && head !== null && language.contraries.has(tree.form(head))) return true;
  if (isTensed && (isRebutted(clauses, word) || isSaidFalsely(clauses, word) || isCorrected(clauses, word)))
    return true;
  return tree.children[word].some((child) => language.falsifiers.has(tree.form(child)));
}

/** The noun that a tensed clause with its own subject follows, after "that". Parsers may hang the clause from a verb. */
export function nounBefore(clauses: Clauses, clause: Clause): number | undefined {
  const { tree, language } = clauses;
  const first = clause.firstConjunct ?? clause;
  const { anchor, governor, link } = first;
  const noun = link === "advcl" ? tree.first[anchor] - 1 : governor;
  if (noun === undefined || noun < 0 || noun + 1 >= anchor || tree.words[noun].upos !== "NOUN") return undefined;
  if (tree.form(noun + 1) !== language.complementizer) return undefined;
  if (link === "advcl" && !language.claims.has(tree.lemma(noun))) return undefined;
  const subject = tree.children[anchor].find((child) => child > noun + 1 && /^(nsubj|expl)/.test(tree.deprels[child]));
  return subject !== undefined && isFiniteTag(tenseOf(clauses, first)) ? noun : undefined;
}

/** The noun that a participle and its subject complete: "reports" in "reports of staff leaving". */
export function nounOver({ tree, language }: Clauses, { anchor, governor, link, marker }: Clause): number | undefined {
  if (link !== "acl" || governor === undefined || tree.words[anchor].xpos !== "VBG") return undefined;
  // Parsers hang the participle from either noun.
  const noun = tree.deprels[governor] === "nmod" && marker === "" ? tree.words[governor].head : governor;
  if (noun === null || !language.claims.has(tree.lemma(noun))) return undefined;
  return language.genitives.has(tree.form(noun + 1)) ? noun : undefined;
}

/**
 * Whether such a clause is the noun's content, "the story that he left", and no relative clause, "the story that he
 * told". Parsers often take one for the other, so the clause's own words decide where they can.
 */
export function isContent(clauses: Clauses, clause: Clause, noun: number): boolean {
  const { tree, language } = clauses;
  const { anchor, voice, link } = clause.firstConjunct ?? clause;
  const hasOwn = (relations: RegExp): boolean =>
    tree.children[anchor].some((child) => child > noun + 1 && relations.test(tree.deprels[child]));
  if (voice === "passive" || hasOwn(/^(obj|cop)$/)) return true;
  if (language.tellings.has(phrasalLemma(tree, anchor)) && !hasOwn(/^[cx]comp$/)) return false;
  const isTaggedSo = tree.words[noun + 1].xpos === "IN";
  const lemma = tree.lemma(noun);
  if (!language.claims.has(lemma)) return isTaggedSo && link !== "acl:relcl";
  return isTaggedSo || language.rebuttals.has(lemma) || isTakenBack(clauses, noun, true);
}
