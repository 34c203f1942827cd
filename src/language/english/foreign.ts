// Tells other languages from English by their commonest words, their letters and their spelling.
import { lazy } from "../../base/lazy.ts";
import { mapPacked } from "../../base/packed.ts";
import { setOf } from "../text-rules.ts";

/** Frequent in English and rare elsewhere, so without "a", "in", "is", "was" and "to". */
const ENGLISH = setOf(`
  the and of that it for you with this are be have has had not n't n’t 's ’s from by at or but they we he she his her its
  their our your my him them us who which what when where why how there here were been would could should can does did
  if than then about into out up more some any all one two new very just only other these those such after before over
  said says say met made make get got went go see know like love want need eat ate use means called please thanks`);

/** Short English texts may have none of those. These count with "-s" too. */
const ENGLISH_VERBS = setOf(`
  add bake bring build buy call cook cut drink enjoy find give hold join keep leave meet mix order pay play put read run
  sell send serve show sing speak stir take teach tell try turn visit walk wear work write
  bought brought built drank drew found gave held kept left lost paid sang sent sold spoke took told won wore wrote`);

/** Frequent in languages that use our alphabet, and no words of English. */
const FOREIGN = setOf(
  [
    `le la les un une des du de et est sont dans sur avec pas ne que qui il elle ils elles je tu nous vous ce cette ces
    au aux à été être sa ses mes mon ma leur mais ou où très hier soir fait avons avez ont suis était chez tout bien`,
    `der das den dem ein eine einen einem einer und ist sind nicht ich er sie es wir ihr mit von zu zum zur auf für aus
    bei nach auch sich wird wurde werden haben habe hatte dass aber oder wie noch nur sehr schon über vom ins gestern
    heute kein keine mein meine seine ihre uns mir mich dich wenn kann unter durch diese dieser dieses einem eines alle alles
    viel viele mehr neue neuen neues gute guten immer wieder waren ganz dann doch ohne gegen gibt konnte muss denn`,
    `el los las una unos del al y en por para con su sus se lo como más pero muy está están fue ser este esta eso yo
    ella nos ayer hoy cuando también porque tiene mi qué había noche`,
    `gli di che è della delle dei degli nel nella alla sul sulla ha hanno sono sei più anche questo questa ieri oggi ho
    lui lei noi molto mio mia suo sua essere stato`,
    `os um uma da dos na nas não em ao pelo pela foi são ele ela eu você muito ontem hoje mas seu meu minha isso`,
    `het een van ik jij hij zij wij niet zijn heeft hebben voor naar op aan ook maar dat dit deze werd wordt bij uit te
    gisteren wat geen mijn`,
    `och att är det som på av för jag inte ikke og til från fra har han hon hun ett med vi sig går var ble blev igår skal ska jeg`,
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

/** Words and pairs of words that English has borrowed whole. */
const LOANS = new Set(
  `à la,la carte,la mode,la vie,au lait,au pair,au gratin,en route,en masse,de facto,de jure,du jour,al dente,al fresco,
  et al,et cetera,con carne,je ne,ne sais,déjà,café,crème,brûlée,soufflé,purée,sauté,entrée,crêpe,pâté,résumé,fiancé,
  fiancée,cliché,naïve,façade,jalapeño,piña`.split(/,\s*/),
);

const ENGLISH_SPELLING = /^(?:wh|th)|[a-z]{3}(?:ed|ing|ly|ness|ship)$|ght|[^aeiou]ies$/;
const FOREIGN_SPELLING =
  /[a-z]{2}[aiou]$|aa|ii|uu|kk|ij|[cs]z|[jqv]$|^(?:[dlj]|qu|dell|all)['’]|^ge.{3,}(?:en|t)$|ung$/;
/** Marks of stress and length, as in an encyclopedia's guide to saying a name. */
const PHONETIC = /[ˈˌː]/;
const UNSPACED = lazy(
  () => /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u,
);

const WORD = lazy(() => /^\p{L}[\p{L}\p{M}'’-]*$/u);

const COMMON_ENGLISH = -2;
/** One foreign word or phrase is no foreign text. */
const ENOUGH = 2.1;

const hasCapital = (word: string | undefined): boolean => word !== undefined && /^\p{Lu}/u.test(word);

/** How strongly a word in lower case speaks for another language; below 0, for English. */
function weightOf(word: string): number {
  if (ENGLISH.has(word) || ENGLISH_VERBS.has(word.replace(/s$/, ""))) return COMMON_ENGLISH;
  if (FOREIGN.has(word)) return 1;
  if (SHARED.has(word)) return 0.3;
  if (/^[a-z'’-]+$/.test(word)) return ENGLISH_SPELLING.test(word) ? -1 : FOREIGN_SPELLING.test(word) ? 0.45 : 0.15;
  if (PHONETIC.test(word)) return 0;
  if (/^\p{sc=Latin}/u.test(word)) return /[^a-zé]/.test(word) ? 0.7 : 0.5;
  // Greek letters on their own are mathematics.
  return UNSPACED().test(word) ? word.length / 2 : word.length > 1 ? 1 : 0;
}

/** Whether a sentence is plainly in another language. Names count for nothing. */
export function isForeign(tokens: readonly { text: string }[]): boolean {
  // Most sentences are settled by their first few words.
  let english = 0;
  for (const { text } of tokens) if (ENGLISH.has(text) && ++english * 6 >= tokens.length) return false;

  // Most of the others fall short even if all that may be a word counts in full.
  let most = 0;
  for (const { text } of tokens) if (text >= "A") most += Math.max(0, weightOf(text.toLowerCase()));
  return most >= ENOUGH && weighsAsForeign(mapPacked(tokens, ({ text }) => text));
}

function weighsAsForeign(texts: readonly string[]): boolean {
  // The items of a list are often names of things, in any language.
  const written = texts.filter(
    (text, i) => WORD().test(text) && !(texts[i - 1] === "," && /^[,.]?$/.test(texts[i + 1] ?? "")),
  );
  const shouted = written.length > 5 && !written.some((word) => /\p{Ll}/u.test(word));
  const keys = mapPacked(written, (word) => word.toLowerCase());
  const words = shouted ? keys : written;
  const isName = (i: number): boolean => hasCapital(words[i]) || PARTICLES.has(words[i]);
  const seen = new Set<string>();
  let weight = 0;
  for (const [i, key] of keys.entries()) {
    const own = weightOf(key);
    const isCommon = own === COMMON_ENGLISH || FOREIGN.has(key) || SHARED.has(key);
    if (hasCapital(words[i]) && !(i === 0 && isCommon)) continue;
    if (LOANS.has(key) || LOANS.has(`${key} ${keys[i + 1]}`) || LOANS.has(`${keys[i - 1]} ${key}`)) continue;
    // A particle between names is still a small sign, since German gives all its nouns capitals.
    const inName = PARTICLES.has(key) && i > 0 && isName(i - 1) && isName(i + 1);
    weight += own * (inName ? 0.3 : 1) * (seen.has(key) ? 0.5 : 1);
    seen.add(key);
  }
  return weight >= Math.max(ENOUGH, words.length / 5);
}
