// How English makes and spells words, for finding a known word behind one that the lexicon lacks.
import { setOf } from "../text-rules.ts";

const PREFIX = /^(?:be|counter|co|cross|de|dis|down|fore|inter|mis|out|over|pre|re|under|un|up)/;
const MIN_PART = 3;
/** Longer than any verb. */
const MAX_HEAD = 16;

/** What may follow a hyphen, a prefix or, with `compounds`, another word, longest first: "wrote" of "co-wrote". */
export function headsOf(word: string, compounds = false): string[] {
  const starts = [PREFIX.exec(word)?.[0].length ?? 0, word.lastIndexOf("-") + 1];
  if (compounds)
    for (let size = MAX_HEAD; size > MIN_PART; size--)
      if (word.length - size >= MIN_PART) starts.push(word.length - size);
  return starts
    .filter((start) => start > 0 && word.length - start >= MIN_PART)
    .sort((a, b) => a - b)
    .map((start) => word.slice(start));
}

/** After "re-", the hyphen is there to say that these are not the words that they would be without it. */
const KEEP_HYPHEN =
  setOf(`act bound call coil collect count cover dress form fuse lay lease mark move pair place present
  press prove search sent serve side sign solve sort store strain tire treat turn view`);

/** The other ways in which the lexicon might spell a lemma. It spells as Americans do, without accents or hyphens. */
export function spellingsOf(lemma: string): string[] {
  const american = lemma
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/(?<=..[iy])s(?=(e|ation)$)/, "z")
    .replace(/(?<=...)our$/, "or")
    .replace(/(?<=..[bt])re$/, "er");
  const closed = lemma.startsWith("re-") && KEEP_HYPHEN.has(lemma.slice(3)) ? [] : [american.replaceAll("-", "")];
  const phrasal = american.replace(/^(\w{3,}?)-?(in|up|out|off|down|over|back|around)$/, "$1_$2");
  return [american, ...closed, phrasal];
}

/** A noun's ending, and those of the verbs that it may be made from. */
const NOUN_ENDINGS: [ending: string, ...ofVerbs: string[]][] = [
  ["ification", "ify"],
  ["ation", "ate", "e", ""],
  ["ption", "pt"],
  ["ction", "ct"],
  ["ssion", "ss"],
  ["ution", "ute"],
  ["ition", "it", "ite"],
  ["ment", ""],
  ["rrence", "r"],
  ["ance", "", "e"],
  ["ence", "", "e"],
  ["sal", "se"],
  ["val", "ve"],
  ["sure", "se"],
];
const MIN_VERB = 4;

/** The verbs that a noun may name the action of, likeliest first: "evict" of "eviction". Most are no words. */
export function verbsOf(noun: string): string[] {
  const [ending, ...ofVerbs] = NOUN_ENDINGS.find(([ending]) => noun.endsWith(ending)) ?? [""];
  return ofVerbs.map((own) => noun.slice(0, -ending.length) + own).filter((verb) => verb.length >= MIN_VERB);
}
