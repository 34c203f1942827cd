import type { Span } from "../base/types.ts";
import type { Language } from "../language/index.ts";
import { conjunctionOf, markerOf, phraseOf } from "./clause-phrases.ts";
import type { Tree } from "./tree.ts";

/** The longest phrase of `negation.phrases`, in words. */
const MAX_PHRASE = 3;
const PARTICIPANTS = new Set(["nsubj", "nsubj:pass", "obj", "iobj", "obl:agent"]);
const OPENERS = new Set(["case", "mark", "cc", "punct"]);

const one = (word: number): Span => [word, word + 1];

/** The modal that a form is, alone or in one word with its negator: "can" of "ca" and of "cant". */
export const modalOfForm = ({ modals, negation }: Language, form: string): string | undefined =>
  modals.get(negation.fused.get(form) ?? form);

/** Whether the word and the one before it are one negative pronoun: "no one". */
export const endsNegativePronoun = (tree: Tree, { negation }: Language, word: number): boolean =>
  negation.pronouns.has(tree.form(word - 1) + tree.form(word));

/** Whether the word has a capital after a verb that has none: "reformed No Child Left Behind". */
function opensTitle({ words }: Tree, word: number, noun: number): boolean {
  const verb = words[noun].head;
  return (
    verb !== null &&
    verb < word &&
    /^[a-z]/.test(words[verb].text) &&
    /^[A-Z][a-z]/.test(words[word].text) &&
    /^[A-Z]/.test(words[word + 1].text)
  );
}

/** The word that denies a participant, and with it the clause: "no senator", "nobody", "neither Ana nor Ben". */
export function negationOfPhrase(tree: Tree, language: Language, head: number): Span | undefined {
  const { negation } = language;
  // "Nobody but Ana" and "no one but Ana" say that she did.
  const isExcepted = negation.cancellers.has(tree.form(head + 1));
  if (negation.pronouns.has(tree.form(head))) return isExcepted ? undefined : one(head);
  if (isExcepted && endsNegativePronoun(tree, language, head)) return undefined;
  let word = tree.first[head];
  while (word < head && OPENERS.has(tree.deprels[word])) word++;
  if (word === head - 1 && negation.zeros.has(tree.form(word))) {
    return tree.words[head].xpos === "NNS" && !negation.scales.has(tree.form(head)) ? one(word) : undefined;
  }
  if (word === head || !negation.determiners.has(tree.form(word))) return undefined;
  const next = tree.form(word + 1);
  // "No" is part of a name or a compound in "No Man's Land" and "no-fly zone", but not in "no-one".
  if (tree.words[word].upos === "PROPN" || opensTitle(tree, word, head)) return undefined;
  if (next === "-") return negation.pronouns.has(`${tree.form(word)}-${tree.form(word + 2)}`) ? one(word) : undefined;
  // "No more than five came" says that some came; "no more people came" and "no other people came" do not.
  const cancels = negation.cancellers.has(next) && (word + 2 > head || tree.words[word + 1].head !== head);
  const isFocus =
    tree.words[word + 1].upos === "ADV" && (negation.cancellers.has(next) || negation.weakCancellers.has(next));
  const isComparison = negation.cancellers.has(next) && tree.words[word + 2]?.upos === "ADP";
  return cancels || isFocus || isComparison ? undefined : one(word);
}

/** What denies a conjunct of a participant: a word of its own, or the first conjunct's if they are alternatives. */
export function negationOfConjunct(tree: Tree, language: Language, conjunct: number): Span | undefined {
  // The "neither" of "it is neither old nor new" does not open the phrase, which has the subject too.
  const opener = tree.child(conjunct, "cc:preconj");
  const isOpened = opener !== undefined && language.negation.determiners.has(tree.form(opener));
  const own = isOpened ? one(opener) : negationOfPhrase(tree, language, conjunct);
  const conjunction = conjunctionOf(tree, conjunct);
  if (own || !conjunction) return own;
  const phrase = phraseOf(tree, conjunction);
  if (language.negation.markers.has(phrase)) return conjunction;
  const first = tree.words[conjunct].head as number;
  return language.alternatives.has(phrase) ? negationOfPhrase(tree, language, first) : undefined;
}

function negationOfModifier(tree: Tree, language: Language, word: number, isPlain: boolean): Span | undefined {
  const { negation } = language;
  const form = tree.form(word);
  if (negation.fused.has(form) && tree.words[word].upos === "AUX") return one(word);
  if (negation.negators.has(form)) {
    const next = tree.form(word + 1);
    const isFocus = tree.words[word + 1]?.head !== word - 1 && word + 1 !== tree.words[word].head;
    const isCancelled = negation.cancellers.has(next) || (isPlain && negation.weakCancellers.has(next));
    return isFocus && isCancelled && tree.words[word + 1].upos === "ADV" ? undefined : one(word);
  }
  if (negation.phrases.has(`${form} ${tree.form(word + 1)}`) && tree.words[word + 1].upos === "PART") return one(word);
  const span: Span = [tree.first[word], word + 1];
  const length = span[1] - span[0];
  if (length > 1 && length <= MAX_PHRASE && negation.phrases.has(phraseOf(tree, span))) return span;
  return negationOfOblique(tree, language, word);
}

/** "Spoke to no reporters" and "spoke to nobody" deny; "left for no reason" and "left in no time" do not. */
function negationOfOblique(tree: Tree, language: Language, head: number): Span | undefined {
  const { pronouns, shields, carriers, idioms } = language.negation;
  const marker = markerOf(tree, head);
  const denial = marker && negationOfPhrase(tree, language, head);
  if (!marker || !denial) return undefined;
  // Only a denial turns the clause round: "For no reason should you open it".
  const verb = tree.words[head].head as number;
  const next = tree.last[head] + 1;
  if (tree.words[next]?.upos === "AUX" && next < (tree.child(verb, "nsubj", "nsubj:pass") ?? -1)) return denial;
  const [form, preposition] = [tree.form(head), tree.form(marker[0])];
  if (pronouns.has(form) || endsNegativePronoun(tree, language, head))
    return shields.has(preposition) ? undefined : denial;
  // "At No 10" is an address.
  const isNumber = tree.words[denial[1]].upos === "NUM";
  return carriers.has(preposition) && !idioms.has(form) && !isNumber ? denial : undefined;
}

/**
 * The words among a clause's own that deny it. `isPlain` is for a statement with no modal, where "not just" means
 * "not only".
 */
export function ownNegation(tree: Tree, language: Language, anchor: number, isPlain: boolean): Span | undefined {
  const { deprels, words } = tree;
  let byParticipant: Span | undefined;
  for (const child of tree.children[anchor]) {
    const relation = deprels[child];
    // Parsers take "rather than" for an adverb or a conjunction as often as for a marker.
    const pair: Span | false = deprels[child + 1] === "fixed" && [child, child + 2];
    if (pair && language.negation.markers.has(phraseOf(tree, pair))) return pair;
    if (PARTICIPANTS.has(relation)) byParticipant ??= negationOfPhrase(tree, language, child);
    else if (/^(adv|aux|cop|obl|cc:)/.test(relation) && relation !== "advcl") {
      const found = negationOfModifier(tree, language, child, isPlain);
      if (found) return found;
    } else if (relation === "det" && language.negation.determiners.has(tree.form(child))) return one(child);
  }
  const { markers, fused, pronouns } = language.negation;
  const marker = markerOf(tree, anchor);
  if (marker && markers.has(phraseOf(tree, marker))) return marker;
  const conjunction = conjunctionOf(tree, anchor);
  if (conjunction && markers.has(phraseOf(tree, conjunction))) return conjunction;
  const form = tree.form(anchor);
  if (fused.has(form) && words[anchor].upos !== "NOUN") return one(anchor);
  return byParticipant ?? (pronouns.has(form) ? negationOfPhrase(tree, language, anchor) : undefined);
}
