// What the tree has and a frame lacks. The labeler leaves out what it doubts, and a row with no doer is of little use.
import type { Argument, Span } from "../base/types.ts";
import type { Clause } from "../syntax/clause.ts";
import type { Tree } from "../syntax/tree.ts";
import { isNoun, nounPhrase, type Participant, type Phrase, trimmed } from "./phrases.ts";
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
export function missedSubjectOf(
  tree: Tree,
  verb: number,
  clause: Clause,
  voice: Clause["voice"],
  participants: readonly Participant[],
): Participant | undefined {
  const { subject, anchor, link, marker, governor } = clause;
  const isClause = tree.words[verb].upos === "VERB" || anchor !== verb;
  if (subject === undefined || !isClause || !isNoun(tree, subject)) return undefined;
  // "A plan to build" and "it was sold to raise money" do not tell who builds or raises.
  const isLoose = (link === "acl" || link === "advcl") && tree.words[anchor].xpos === "VB";
  // Nor does "the cost of fixing it" tell who fixes.
  const isComplement = link === "acl" && marker !== "" && subject === governor;
  if (isLoose || isComplement || link === "amod" || participants.some(({ span }) => holds(span, subject)))
    return undefined;
  // In "it was made the capital" the subject and the complement are two pieces of one theme.
  const isTheme = voice === "passive" || anchor !== verb;
  const hasTheme = participants.some(
    ({ role, head }) => role === "ARG1" && !(voice === "passive" && tree.deprels[head] === "xcomp"),
  );
  // An active verb with neither a theme nor an object may be like "fall", whose subject is no agent.
  if (isTheme ? hasTheme : !hasTheme && !tree.has(verb, "obj")) return undefined;
  const phrase = nounPhrase(tree, subject, (child) => tree.first[child] <= verb && verb <= tree.last[child], true);
  return participant(phrase, isTheme ? "ARG1" : "ARG0");
}

/**
 * The clause's object and oblique phrases that hold no argument and no word of the predicate. The tree tells a theme
 * and a passive's agent, and no other role.
 */
export function missedPhrasesOf(
  tree: Tree,
  { anchor }: Clause,
  args: readonly Argument[],
  words: readonly number[],
): Participant[] {
  const found: Participant[] = [];
  for (const head of tree.children[anchor]) {
    const isTheme =
      tree.deprels[head] === "obj" && words.includes(anchor) && !args.some(({ role }) => /^(R-)?ARG1/.test(role));
    if ((!isTheme && tree.base(head) !== "obl") || tree.words[head].upos === "ADP") continue;
    const span: Span = [tree.first[head], tree.last[head] + 1];
    if (args.some((other) => overlap(other.span, span)) || words.some((word) => holds(span, word))) continue;
    const isAgent = tree.deprels[head] === "obl:agent" && !args.some(({ role }) => role === "ARG0");
    found.push(
      participant({ head, span: trimmed(tree, { head, span }) }, isTheme ? "ARG1" : isAgent ? "ARG0" : "ARGM-ADV"),
    );
  }
  return found;
}
