/** Allows for the changes of spelling in "tried", "making" and "dying". */
export function isRegularForm(form: string, lemma: string): boolean {
  const word = form.toLowerCase();
  if (word.startsWith(lemma)) return true;
  const stem = lemma.slice(0, -1);
  if (lemma.endsWith("ie") && word === `${stem.slice(0, -1)}ying`) return true;
  return /[ey]$/.test(lemma) && word.startsWith(`${stem}i`);
}

/** One syllable that ends in one vowel and one consonant. It doubles that before an ending, so "hoping" is not of "hop". */
const DOUBLES = /^[^aeiouy]*[aeiou][bdgklmnprt]$/;

function stemsOf(word: string): string[] {
  const [, stem, ending] = /^(.{2,}?)(ie[sd]|ying|ed|ing|e?s)$/.exec(word) ?? [];
  if (!ending) return [];
  if (ending.startsWith("ie")) return [`${stem}y`, `${stem}ie`];
  if (ending === "ying") return [`${stem}y`, `${stem}ye`, `${stem}ie`];
  if (ending === "es" && /(ss|zz|x|[cs]h)$/.test(stem)) return [stem, `${stem}e`];
  if (ending === "es") return /[szo]$/.test(stem) ? [`${stem}e`, stem] : [`${stem}e`];
  if (ending === "s") return stem.endsWith("s") ? [] : [stem];
  const undoubled = /([^aeiou])\1$/.test(stem) ? [stem.slice(0, -1)] : [];
  return [...(DOUBLES.test(stem) ? [] : [stem]), `${stem}e`, ...undoubled];
}

/** What the word would be a regular form of, by its spelling alone, likeliest first. Most are no words. */
export const basesOf = (form: string): string[] => stemsOf(form.toLowerCase());

/** The lexicon spells as Americans do. */
export const respelled = (lemma: string): string =>
  lemma.replace(/(?<=..[iy])s(?=(e|ation)$)/, "z").replace(/(?<=...)our$/, "or");
