// Which of the lexicon's senses a word may have where it stands.
import type { Word } from "../base/types.ts";
import type { Language } from "../language/index.ts";
import type { Lexicon, SenseMatch } from "../lexicon/lexicon.ts";
import { vectorKey } from "../model/word-vectors.ts";
import { endsCompoundVerb } from "./compounds.ts";

/**
 * Apart from its verb, a word is no particle if it ends a compound ("start-up") or is a noun's only preposition ("put it
 * in a box"). In EWT's training split, no such preposition is part of its verb's sense.
 */
function isFalseParticle(words: readonly Word[], predicate: number, partner: number): boolean {
  if (partner <= predicate + 1) return false;
  if (partner > predicate + 2 && words[partner - 1].text === "-") return true;
  return (
    words[partner].deprel === "case" && words[partner + 1]?.deprel !== "case" && words[partner + 1]?.deprel !== "fixed"
  );
}

/** An irregular past with no object is not the verb that is spelt like it: "the cat lay there", "the tree fell". */
function withoutHomograph(
  lexicon: Lexicon,
  language: Language,
  words: readonly Word[],
  predicate: number,
  matches: SenseMatch[],
): SenseMatch[] {
  const form = words[predicate].text.toLowerCase();
  if (form === words[predicate].lemma || language.basesOf(form).length > 0) return matches;
  if (words.some(({ head, deprel }) => head === predicate && deprel === "obj")) return matches;
  const own = matches.filter(({ index }) => !lexicon.senseAt(index).startsWith(`${form}.`));
  return own.length > 0 ? own : matches;
}

/** A word that the lexicon lacks may be a known word's form, its other spelling, a slip for it, or its noun. */
function matchesOfUnknown(
  lexicon: Lexicon,
  language: Language,
  words: readonly Word[],
  predicate: number,
): SenseMatch[] {
  const word = words[predicate];
  const { basesOf, spellingsOf, intendedBy, verbsOf } = language;
  const isKnown = (lemma: string): boolean => lexicon.hasAlias(lemma);
  const matchesAs = (lemma: string): SenseMatch[] => lexicon.matches(words, predicate, lemma);
  const spelt = (base: string): string[] => [base, ...spellingsOf(base)];
  const own = spelt(vectorKey(word.lemma));
  const bases = basesOf(vectorKey(word.text));
  const lemma = [...own, ...bases.flatMap(spelt)].find(isKnown);
  if (lemma) return matchesAs(lemma);
  const isVerb = word.upos === "VERB";
  const slips = isVerb ? [...new Set([own[0], ...bases])].flatMap(intendedBy) : [];
  const verbs = word.upos === "NOUN" ? own.flatMap(verbsOf) : slips;
  for (const verb of verbs.filter(isKnown)) {
    const senses = matchesAs(verb).filter(({ pos, partner }) => pos.includes("v") && (isVerb || partner === undefined));
    if (senses.length > 0) return senses;
  }
  return [];
}

export function plausibleMatches(
  lexicon: Lexicon,
  language: Language,
  words: readonly Word[],
  predicate: number,
): SenseMatch[] {
  const found = lexicon.matches(words, predicate);
  const whole = endsCompoundVerb(words, predicate) ? found.filter(({ partner }) => partner === predicate - 2) : [];
  if (whole.length > 0) return whole;
  if (found.length === 0) return matchesOfUnknown(lexicon, language, words, predicate);
  const plausible = found.filter(({ partner = -1 }) => !isFalseParticle(words, predicate, partner));
  return words[predicate].xpos === "VBD" ? withoutHomograph(lexicon, language, words, predicate, plausible) : plausible;
}
