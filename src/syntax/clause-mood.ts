import type { Mood } from "../language/grammar.ts";
import type { Language } from "../language/index.ts";
import { phraseOf } from "./clause-phrases.ts";
import type { Tree } from "./tree.ts";

/** What the mood is read from. */
export interface ClauseShape {
  anchor: number;
  link: string;
  marker: string;
  auxiliaries: readonly number[];
  /** The subject among the anchor's own dependents. */
  ownSubject: number | undefined;
}

const MAIN_LINKS = new Set(["root", "parataxis", "conj"]);

export const isWhWord = (tree: Tree, word: number): boolean => tree.words[word].xpos.startsWith("W");

const isQuestionMark = (tree: Tree, word: number): boolean => /^[?!]*[?؟][?!]*$/.test(tree.form(word));

/** Whether a question mark closes the clause, or what it is the first conjunct of. */
function endsInQuestionMark(tree: Tree, anchor: number, link: string): boolean {
  for (const child of tree.children[anchor]) {
    if (child < anchor || tree.deprels[child] !== "punct" || !isQuestionMark(tree, child)) continue;
    // In `He asked, "Did it rain?"` the mark is the quotation's.
    return !tree.children[anchor].some((other) => tree.deprels[other] === "ccomp" && isQuoted(tree, other));
  }
  return link === "ccomp" && isQuoted(tree, anchor) && isQuestionMark(tree, tree.last[anchor] + 1);
}

/** Whether a question opens after the word, and so owns the question mark: "I have a day, what should I see?" */
function asksLater(tree: Tree, anchor: number): boolean {
  for (let word = anchor + 1; word <= tree.last[anchor]; word++) {
    const head = tree.words[word].head as number;
    // A tag, as in "didn't she?", has no verb after its auxiliary, and asks about the clause before it.
    const isInverted =
      /^(aux|cop)/.test(tree.deprels[word]) &&
      head !== anchor &&
      word < (tree.child(head, "nsubj", "nsubj:pass") ?? -1);
    const clause = Math.max(head, word);
    if (isInverted || (isWhWord(tree, word) && /^(parataxis|conj)$/.test(tree.deprels[clause]))) return true;
  }
  return false;
}

function isQuoted(tree: Tree, anchor: number): boolean {
  const first = tree.first[anchor];
  return [first - 1, first, first + 1].some((word) => word < anchor && /^["']$/.test(tree.form(word)));
}

/** The first word of the clause that is neither a mark nor a conjunction. */
function openingOf(tree: Tree, anchor: number): number {
  let word = tree.first[anchor];
  while (word < anchor && /^(punct|cc|discourse)$/.test(tree.deprels[word])) word++;
  return word;
}

/** Whether the clause hangs from a word of its own conjunction: "on condition that", "as long as". */
function followsCondition(tree: Tree, { conditions }: Language, anchor: number, opening: number): boolean {
  const { head } = tree.words[anchor];
  // "The law provided that…" is a clause, and no conjunction.
  if (head === null || head !== opening - 1 || tree.has(head, "nsubj", "nsubj:pass", "aux")) return false;
  for (let start = Math.max(0, head - 2); start <= head; start++) {
    const phrase = phraseOf(tree, [start, opening]);
    if (conditions.has(phrase) || conditions.has(`${phrase} ${tree.form(opening)}`)) return true;
  }
  return false;
}

function isCommand(tree: Tree, language: Language, { anchor, auxiliaries, ownSubject }: ClauseShape): boolean {
  // In "he is easy to please" the word is a verb.
  const isRequest = (child: number): boolean =>
    language.requests.has(tree.form(child)) && !tree.has(child, "mark", "obj");
  if (tree.children[anchor].some(isRequest)) return true;
  if (ownSubject !== undefined || tree.has(anchor, "mark", "expl")) return false;
  const verb = auxiliaries[0] ?? anchor;
  const { xpos } = tree.words[verb];
  return xpos === "VB" || (verb !== anchor && xpos === "VBP" && tree.lemma(verb) === language.auxiliaries.support);
}

/** The mood that a clause's own words give it. Undefined where it may have that of a clause above. */
export function ownMood(tree: Tree, language: Language, shape: ClauseShape): Mood | undefined {
  const { anchor, link, marker, auxiliaries, ownSubject } = shape;
  const finite = auxiliaries[0] ?? (tree.lemma(anchor) === language.auxiliaries.copula ? anchor : undefined);
  const subject = tree.child(anchor, "expl") ?? ownSubject;
  const isInverted = finite !== undefined && subject !== undefined && finite < subject;
  const opening = openingOf(tree, anchor);
  if (subject !== undefined && followsCondition(tree, language, anchor, opening)) return "condition";
  if (marker !== "") {
    const [word, ...rest] = marker.split(" ");
    if (link !== "advcl" && language.interrogatives.has(word)) return link === "root" ? "condition" : "question";
    if (language.conditions.has(marker) || language.conditions.has(word)) return "condition";
    // "On whether he knew."
    if (rest.some((other) => language.interrogatives.has(other))) return "question";
  }
  // "Had he known", "should you need it".
  if (link === "advcl")
    return isInverted && finite === opening && tree.words[finite].xpos !== "VBG" ? "condition" : undefined;
  if (!MAIN_LINKS.has(link) && !(link === "ccomp" && isQuoted(tree, anchor))) return undefined;
  const isDenial = language.negation.markers.has(tree.form(opening - 1));
  const opensQuestion = isInverted && !isDenial && (finite === opening || isWhWord(tree, opening));
  const isTelling = subject !== undefined && !isInverted && !isWhWord(tree, opening);
  if (endsInQuestionMark(tree, anchor, link) && !(isTelling && asksLater(tree, anchor))) return "question";
  const mayAsk = opensQuestion || isWhWord(tree, opening);
  if (mayAsk && link !== "root" && isQuestionMark(tree, tree.last[anchor] + 1)) return "question";
  if (opensQuestion && link !== "parataxis" && tree.words[finite].xpos !== "VB") return "question";
  // As typed into a search box: "who wrote this song".
  const isAsked = subject === opening && tree.words[opening].xpos === "WP" && link === "root";
  if (isAsked && tree.words[tree.last[anchor]].upos !== "PUNCT") return "question";
  // A bare verb after "and" takes its mood from the first conjunct: "we will come and help".
  return link !== "conj" && isCommand(tree, language, shape) ? "command" : undefined;
}
