import { singularOf } from "./plurals.ts";

/** Allows for the changes of spelling in "tried", "making" and "dying". */
export function isRegularForm(form: string, lemma: string): boolean {
  const word = form.toLowerCase();
  if (word.startsWith(lemma)) return true;
  const stem = lemma.slice(0, -1);
  if (lemma.endsWith("ie") && word === `${stem.slice(0, -1)}ying`) return true;
  return /[ey]$/.test(lemma) && word.startsWith(`${stem}i`);
}

export const isEnding = (letters: string): boolean => /^(e?s|ed|ing)$/.test(letters);

/** One syllable that ends in one vowel and one consonant. It doubles that before an ending, so "hoping" is not of "hop". */
const DOUBLES = /^[^aeiouy]*[aeiou][bdgklmnprt]$/;

function stemsOf(word: string): string[] {
  if (/^[^aeiou]ying$/.test(word)) return [`${word[0]}ie`];
  const [, stem, ending] = /^(.{2,}?)(ie[sd]|ying|ed|ing|e?s)$/.exec(word) ?? [];
  if (!ending) return [];
  if (ending.startsWith("ie")) return [`${stem}y`, `${stem}ie`];
  if (ending === "ying") return [`${stem}y`, `${stem}ye`, `${stem}ie`];
  if (ending === "es" && /(ss|zz|x|[cs]h)$/.test(stem)) return [stem, `${stem}e`];
  if (ending === "es") return /[szo]$/.test(stem) ? [`${stem}e`, stem] : [`${stem}e`];
  if (ending === "s") return stem.endsWith("s") ? [] : [stem];
  const undoubled = /([^aeiou])\1$|ick$/.test(stem) ? [stem.slice(0, -1)] : [];
  return [...(DOUBLES.test(stem) ? [] : [stem]), `${stem}e`, ...undoubled];
}

/** As in "goin'" and "livin". */
const DROPPED_G = /(?<=.[^au])in'?$/;

/** What the word would be a regular form of, by its spelling alone, likeliest first. Most are no words. */
export const basesOf = (form: string): string[] => stemsOf(form.toLowerCase().replace(DROPPED_G, "ing"));

/** Endings that a verb all but never has without a final "e", and those that it never has with one. */
const LACKS_E =
  /([uv]|[^z]z|(?<!yn|i)c|[^aeiouylrw]l|[^aeiour]r|(?<![su]|ia)s|[dlr]g|[^aeiou][aeiou][dk]|[^aeo]at|[^aeiou](in|[iu]r|ag)|cach)$/;
const STRAY_E =
  /([^aeiouy][bdfkmnpt]|(?<!ca)ch|sh|[lrw]l|ss|ync|[wxy]|(ai|ea|ee|oa|oo|ou)[dklmnprt]|[^aeiou]e[nr]|ias)e$/;
const DOUBLED = /([bdgmnprt])\1e?$/;

/** Whether a verb might be spelt so. It tells "remeasure" from "remeasur" where no list of words can. */
export const isVerbSpelling = (base: string): boolean => ![LACKS_E, STRAY_E, DOUBLED].some((fault) => fault.test(base));

const DEGREE_TAG = /^(JJ|RB)[RS]$/;
const DEGREE_ENDING = /(?<=...)e(r|st)$/;
/** Comparatives in form alone. */
const NO_DEGREE = /^(former|inner|latter|other|outer|rather|upper)$/;

/** The bases of the forms that are too rare for a network to learn their rules: "happiest", "chairmen". */
export function rareBasesOf(form: string, xpos: string): string[] {
  if (xpos === "NNS" || xpos === "NNPS") {
    const singular = singularOf(form, xpos === "NNPS");
    return singular ? [singular] : [];
  }
  if (!DEGREE_TAG.test(xpos)) return [];
  const word = form.toLowerCase();
  if (!DEGREE_ENDING.test(word) || NO_DEGREE.test(word)) return [];
  if (/^f[au]rthe/.test(word)) return ["far"];
  // An adjective changes its spelling before "-er" as a verb does before "-ed".
  const stems = stemsOf(word.replace(DEGREE_ENDING, "ed"));
  return [...stems.filter(isVerbSpelling), ...stems];
}
