// How the English Web Treebank cuts contractions, and how people mistype them.
import { type Piece, setOf } from "../text-rules.ts";

const raw = String.raw;
export const APOSTROPHE = "['’]";
const ENDING = "(?:s|m|d|re|ve|ll)";
/** What is left of an auxiliary before "n't". */
const STEM =
  "(?:do|does|did|is|are|was|were|has|have|had|ca|wo|ai|sha|could|would|should|must|might|may|need|dare|ought)";
const PRONOUN = "(?:i|you|he|she|it|we|they|that|there|here|who|what|where|how|let)";

/** Words that are two or three words in the treebank, by the places at which they are cut. */
const FUSED = new Map(
  `can|not gon|na wan|na got|ta haf|ta out|ta lem|me gim|me du|n|no
  do|nt does|nt did|nt is|nt are|nt was|nt were|nt has|nt have|nt had|nt ca|nt wo|nt ai|nt could|nt would|nt should|nt
  might|nt must|nt need|nt do|not does|not did|not is|not was|not will|not
  i|m i|ve you|re you|ve you|ll they|re they|ve that|s what|s there|s here|s it|ll he|s she|s
  they|ll you|d they|d we|ve who|s could|ve would|ve should|ve must|ve might|ve`
    .split(/\s+/)
    .map((word): [string, number[]] => [word.replaceAll("|", ""), word.split("|").map((piece) => piece.length)]),
);

/** After these, "its" can only be a misspelt "it's". */
const AFTER_IT_IS = setOf(`
  a an the not been so too just really like all about because that what always never also still probably pretty ok okay
  going gonna getting called hard easy worth up in on at for to my your his her our their`);

const LAST_CLITIC = new RegExp(`(?:n${APOSTROPHE}t|${APOSTROPHE}${ENDING})$`, "i");

export function cut(word: string, next: () => string): number[] | undefined {
  const key = word.toLowerCase();
  const fused = FUSED.get(key);
  if (fused) return fused;
  if (key === "its" && AFTER_IT_IS.has(next().toLowerCase())) return [2, 1];
  if (!word.includes("'") && !word.includes("’")) return undefined;
  const lengths = [word.length];
  while (lengths.length < 3) {
    const clitic = LAST_CLITIC.exec(word.slice(Math.max(lengths[0] - 3, 1), lengths[0]))?.[0].length;
    if (!clitic) break;
    lengths.splice(0, 1, lengths[0] - clitic, clitic);
  }
  return lengths;
}

const ANY_APOSTROPHE = "['’‘´`]";
const SPACED = raw`(?:[ \u00a0]${ANY_APOSTROPHE}?[ \u00a0]?|${ANY_APOSTROPHE}[ \u00a0])`;
/** An apostrophe as programs leave it: escaped for HTML, SQL, JSON or an address, or lost in a change of encoding. */
const ESCAPED = raw`(?:&(?:amp;)?(?:apos|rsquo|#0?39|#x27|#8217|#x2019);|\\(?:'|u2019|u0027)|''|%27|[\x92\ufffd])`;

/** Text without a match of this has none of the slips, whose patterns are slow to compile. */
export const MAY_SLIP = /[^\w\s.,]|(?:\b|_)t\b|[sd]ent\b|dose?nt/i;

export const SLIPS: [RegExp, string][] = [
  [new RegExp(raw`${ESCAPED}(?<=[a-z]${ESCAPED})(?=(?:t|${ENDING})\b)`, "gi"), "'"],
  // "didn 't", "didn t", and any other sign in the apostrophe's place: "didn;t". Each pattern starts with a character,
  // which a scan finds quickly.
  [new RegExp(raw`n(?<=(?:^|\b${STEM} ?)n)${SPACED}(?=t(?![\w'’-]))`, "gi"), "n'"],
  [new RegExp(raw`n(?<=\b${STEM}n)(?!${APOSTROPHE}t)[^\sa-z\d([]{1,8}(?=t(?![\w'’-]))`, "gi"), "n'"],
  // "did'nt", "doesent" and "dosen't".
  [
    new RegExp(
      raw`${APOSTROPHE}(?<=\b${STEM}.)n${APOSTROPHE}?t\b|ent\b(?<=\b(?:does|did|[iw]a?s|ha[sd]|(?:c|w|sh)ould)ent)`,
      "gi",
    ),
    "n't",
  ],
  [new RegExp(raw`os(?<=\bdos)e?(?=n${APOSTROPHE}?t\b)`, "gi"), "oes"],
  // "I' m" and "she ‘s".
  [
    new RegExp(
      raw`${ANY_APOSTROPHE}(?<=\b${PRONOUN} ?.) (?=${ENDING}\b)|[‘´](?=${ENDING}(?:[\s,.!?](?!['’])|$))`,
      "gi",
    ),
    "'",
  ],
];

const NEGATED = new RegExp(`^(?:(${STEM})(n${APOSTROPHE}?t)(?:${APOSTROPHE}ve)?|(can)(not))$`, "i");
const BEFORE_T = new RegExp(`^${STEM}n$`, "i");
const T = new RegExp(`^${APOSTROPHE}?t$`, "i");

const not = (text: string): Piece => ({ text, lemma: "not", upos: "PART", xpos: "RB", deprel: "advmod" });

/** Whether the tokens from `i` on are a negation cut at its apostrophe, as by `\w+|\S`, and then how many they are. */
function cutNegation(words: readonly string[], i: number): number {
  if (i < 0 || !BEFORE_T.test(words[i])) return 0;
  return T.test(words[i + 1] ?? "") ? 2 : T.test(words.slice(i + 1, i + 3).join("")) ? 3 : 0;
}

/** Only negations are cut anew: treebanks themselves leave an "it's" whole here and there. */
export function recut(words: readonly string[], i: number): Piece[] | undefined {
  const word = words[i];
  const negated = NEGATED.exec(word);
  if (negated) {
    const [verb, negation] = negated.slice(1).filter(Boolean);
    return [{ text: verb }, not(negation)];
  }
  if (cutNegation(words, i)) return [{ text: word.slice(0, -1) }];
  if (word.length > 2) return undefined;
  const after = cutNegation(words, i - 1);
  return after === 3 ? [] : after === 2 || cutNegation(words, i - 2) === 3 ? [not("n't")] : undefined;
}
