// Tells other languages from English by their commonest words, their letters and their spelling.
import { setOf } from "../text-rules.ts";

/** Frequent in English and rare elsewhere, so without "a", "in", "is", "was" and "to". */
const ENGLISH = setOf(`
  the and of that it for you with this are be have has had not n't n’t 's ’s from by at or but they we he she his her its
  their our your my him them us who which what when where why how there here were been would could should can does did
  if than then about into out up more some any all one two new very just only other these those such after before over
  said says say met made make get got went go see know like love want need eat ate use means called please thanks`);

/** Frequent in languages that use our alphabet, and no words of English. */
const FOREIGN = setOf(
  [
    `le la les un une des du de et est sont dans sur avec pas ne que qui il elle ils elles je tu nous vous ce cette ces
    au aux à été être sa ses mes mon ma leur mais ou où très hier soir fait avons avez ont suis était chez tout bien`,
    `der das den dem ein eine einen einem einer und ist sind nicht ich er sie es wir ihr mit von zu zum zur auf für aus
    bei nach auch sich wird wurde werden haben habe hatte dass aber oder wie noch nur sehr schon über vom ins gestern
    heute kein keine mein meine seine ihre uns mir mich dich wenn kann unter durch diese`,
    `el los las una unos del al y en por para con su sus se lo como más pero muy está están fue ser este esta eso yo
    ella nos ayer hoy cuando también porque tiene mi qué había noche`,
    `gli di che è della delle dei degli nel nella alla sul sulla ha hanno sono sei più anche questo questa ieri oggi ho
    lui lei noi molto mio mia suo sua essere stato`,
    `os um uma da dos na nas não em ao pelo pela foi são ele ela eu você muito ontem hoje mas seu meu minha isso`,
    `het een van ik jij hij zij wij niet zijn heeft hebben voor naar op aan ook maar dat dit deze werd wordt bij uit te
    gisteren wat geen mijn`,
    `och att är det som på av för jag inte ikke og til från fra har han hon hun ett med vi sig igår skal ska jeg`,
    `się nie na że jest są jak ale czy przez dla od po tak oraz był była jsem jsou byl není nebo když ve ze za sam`,
    `ja ei oli että hän minä mutta myös ovat ole tämä az egy hogy nem és volt csak bir bu için ile çok daha değil gibi`,
    `și în cu pe că nu pentru yang dan ini itu dengan untuk tidak dari saya ke akan adalah sudah ang ng mga ay ako kwa
    ya wa ni katika và của là không tôi một có những đã được`,
  ].join(" "),
);

/** Foreign words that are also parts of names: "Charles de Gaulle". */
const PARTICLES = setOf("de du des la le van von der den del della di da dos das el al y en los las zu te ter");

/** Words of other languages that English has too. They count for a little. */
const SHARED = setOf("die hat war im am an um es o e i w z u v si son pour par plus do per non come com men");

const ENGLISH_SPELLING = /^(?:wh|th)|[a-z]{3}(?:ed|ing|ly|ness|ship)$|ght|[^aeiou]ies$/;
const FOREIGN_SPELLING =
  /[a-z]{2}[aiou]$|aa|ii|uu|kk|ij|[cs]z|[jqv]$|^(?:[dlj]|qu|dell|all)['’]|^ge.{3,}(?:en|t)$|ung$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** One foreign word or phrase is no foreign text. */
const ENOUGH = 2.25;

const hasCapital = (word: string | undefined): boolean => word !== undefined && /^\p{Lu}/u.test(word);

/** How strongly a word in lower case speaks for another language; below 0, for English. */
function weightOf(word: string): number {
  if (ENGLISH.has(word)) return -2;
  if (FOREIGN.has(word)) return 1;
  if (SHARED.has(word)) return 0.3;
  if (/^[a-z'’-]+$/.test(word)) return ENGLISH_SPELLING.test(word) ? -1 : FOREIGN_SPELLING.test(word) ? 0.4 : 0;
  if (/^\p{sc=Latin}[\p{L}\p{M}'’-]*$/u.test(word)) return /[^a-zé]/.test(word) ? 0.7 : 0.5;
  // Greek letters on their own are mathematics.
  return UNSPACED.test(word) ? word.length / 2 : /^\p{L}[\p{L}\p{M}]/u.test(word) ? 1 : 0;
}

/** Whether a sentence is plainly in another language. Names count for nothing. */
export function isForeign(tokens: readonly { text: string }[]): boolean {
  // Most sentences are settled by their first few words.
  let english = 0;
  for (const { text } of tokens) if (ENGLISH.has(text) && ++english * 6 >= tokens.length) return false;

  const written = tokens.map(({ text }) => text).filter((text) => /^\p{L}/u.test(text));
  const shouted = written.length > 5 && !written.some((word) => /\p{Ll}/u.test(word));
  const words = shouted ? written.map((word) => word.toLowerCase()) : written;
  const isName = (i: number): boolean => hasCapital(words[i]) || PARTICLES.has(words[i]);
  const seen = new Set<string>();
  let weight = 0;
  for (const [i, word] of words.entries()) {
    const key = word.toLowerCase();
    if (hasCapital(word) && !(i === 0 && (ENGLISH.has(key) || FOREIGN.has(key) || SHARED.has(key)))) continue;
    // A particle between names is still a small sign, since German gives all its nouns capitals.
    const inName = PARTICLES.has(key) && isName(i + 1) && (i === 0 || isName(i - 1));
    weight += weightOf(key) * (inName ? 0.3 : 1) * (seen.has(key) ? 0.5 : 1);
    seen.add(key);
  }
  return weight >= Math.max(ENOUGH, words.length / 8);
}
