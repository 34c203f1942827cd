// The slips that writers of English make most. Any edit at all would turn rare words into common ones, such as "unpick"
// into "unpack".

/** Shorter words are a slip away from too many others. */
const SPELLABLE = /^[a-z]{6,20}$/;
const VOWELS = [..."aeiou"];
/** A vowel more or less among the first letters makes another prefix. */
const FIRST_LOOSE_VOWEL = 3;
/** What is written as it is heard. */
const SOUNDS: [heard: RegExp, written: string][] = [
  [/(?<!c)q/, "cq"],
  [/(?<=[^aeiou])er(?=[aeiu])/, "ar"],
  [/(?<=u)(?=p[^p])/, "r"],
  [/(?<=x)(?=[ei])/, "c"],
  [/ede$/, "eed"],
  [/eed$/, "ede"],
];

/** With one letter doubled or undoubled. A first letter is all but never wrong. */
function redoubled(word: string): string[] {
  return Array.from(word.slice(1), (letter, i) => {
    const [before, after] = [word.slice(0, i + 1), word.slice(i + 2)];
    return letter === word[i] ? before + after : before + letter + letter + after;
  });
}

/** What a word may be a slip for, likeliest first: "receive" for "recieve". Most are no words. */
export function intendedBy(word: string): string[] {
  if (!SPELLABLE.test(word)) return [];
  const swapped: string[] = [];
  const loose: string[] = [];
  for (let i = 1; i < word.length; i++) {
    const [before, letter, after] = [word.slice(0, i), word[i], word.slice(i + 1)];
    const isVowel = VOWELS.includes(letter);
    if (isVowel && VOWELS.includes(after[0])) swapped.push(before + after[0] + letter + after.slice(1));
    if (i < FIRST_LOOSE_VOWEL) continue;
    loose.push(...(isVowel ? [before + after] : []), ...VOWELS.map((vowel) => before + vowel + letter + after));
  }
  const byEar = SOUNDS.map(([heard, written]) => word.replace(heard, written));
  const doubled = redoubled(word);
  return [...doubled, ...swapped, ...byEar, ...loose, ...doubled.flatMap(redoubled)];
}
