// What the tree has and a frame lacks. The labeler leaves out what it doubts, and a row with no doer is of little use.
import type { Argument, Span } from "../base/types.ts";
import type { Clause } from "../syntax/clause.ts";
import type { Tree } from "../syntax/tree.ts";
import type { Event, Participant } from "./event.ts";
import { isNoun, nounPhrase, type Phrase, trimmed } from "./phrases.ts";
import { holds, overlap } from "./reading.ts";

const NAMES = { ARG0: "agent", ARG1: "theme", "ARGM-ADV": "adverbial" };
/** The parser is for it and the labeler against it. */
const SCORE = 0.5;

const participant = (phrase: Phrase, role: keyof typeof NAMES): Participant => ({
  ...phrase,
  role,
  name: NAMES[role],
  score: SCORE,
  continuations: [],
});

/** The subject, where the voice and the other roles leave one role for it. */
export function missedSubjectOf(tree: Tree, event: Event): Participant | undefined {
  const { verb, clause, voice, participants } = event;
  const { subject, anchor, link } = clause;
  const isClause = tree.words[verb].upos === "VERB" || anchor !== verb;
  if (subject === undefined || !isClause || !isNoun(tree, subject)) return undefined;
  // "A plan to build" and "it was sold to raise money" do not tell who builds or raises.
  const isLoose = (link === "acl" || link === "advcl") && tree.words[anchor].xpos === "VB";
  if (isLoose || link === "amod" || participants.some(({ span }) => holds(span, subject))) return undefined;
  const hasTheme = participants.some(({ role }) => role === "ARG1");
  const isTheme = voice === "passive" || anchor !== verb;
  if (isTheme === hasTheme) return undefined;
  const phrase = nounPhrase(tree, subject, (child) => tree.first[child] <= verb && verb <= tree.last[child], true);
  return participant(phrase, isTheme ? "ARG1" : "ARG0");
}

/** The clause's oblique phrases that hold no argument and no word of the predicate. The tree tells a passive's agent, and no other role. */
export function missedPhrasesOf(
  tree: Tree,
  { anchor }: Clause,
  args: readonly Argument[],
  words: readonly number[],
): Participant[] {
  const found: Participant[] = [];
  for (const head of tree.children[anchor]) {
    if (tree.base(head) !== "obl" || tree.words[head].upos === "ADP") continue;
    const span: Span = [tree.first[head], tree.last[head] + 1];
    if (args.some((other) => overlap(other.span, span)) || words.some((word) => holds(span, word))) continue;
    const isAgent = tree.deprels[head] === "obl:agent" && !args.some(({ role }) => role === "ARG0");
    found.push(participant({ head, span: trimmed(tree, { head, span }) }, isAgent ? "ARG0" : "ARGM-ADV"));
  }
  return found;
}
