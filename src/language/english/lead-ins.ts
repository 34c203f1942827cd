// The lines that a list's items finish. One that may be whole, as "Things to do:" is, is left alone.
import { lazy } from "../../base/lazy.ts";
import type { LeadIn } from "../text-rules.ts";
import { IRREGULAR_VERBS } from "./irregular-verbs.ts";
import { CLAUSE_OPENERS, DETERMINERS, isPlainVerb, VERBS } from "./text-words.ts";

const raw = String.raw;
const MODAL = "will|would|shall|should|can|cannot|could|may|might|must";
const AUXILIARY = `${MODAL}|do|does|did|have|has|had|is|are|was|were|am|to`;
const SUBORDINATOR = "if|unless|when|whenever|where|whether|because|until|that";
const BEFORE_VERB = [
  MODAL,
  raw`\S+ to`,
  `(?:${AUXILIARY}) not`,
  raw`\w+n['’]t`,
  "never|i|we|he|she|they",
  raw`\S+ (?:who|which)`,
  `(?:^|(?:${SUBORDINATOR}) )(?:you|it)`,
].join("|");
const ADVERB = raw`also|always|then|either|ever|\w+ly`;
const ASIDE = raw`, (?:without|except|unless|under|in|at|for|during|among|${ADVERB})\b.*`;

/** What stands in for the items: "You must not do any of the following". */
const STAND_IN = lazy(() => /,?\s+do\s+(?:(?:any|one|all|each)\s+of\s+)?(?:the\s+following|these)(?:\s+\w+)?$/i);
const BEFORE_PREDICATE = lazy(() => new RegExp(`(?:^| )(?:${BEFORE_VERB})(?: (?:${ADVERB}))?(?:${ASIDE})?$`, "i"));
const BEFORE_CLAUSE = lazy(() => new RegExp(raw`(?:\S (?:${SUBORDINATOR})|(?:^| )if)$`, "i"));
const FINITE = lazy(() => new RegExp(`^(?:${MODAL}|does|did|has|had|is|are|was|were)$`));
const NUMBERED =
  "Annex|Appendix|Article|Chapter|Class|Group|Level|Part|Phase|Schedule|Section|Stage|Step|Title|Type|War";
/** With their capitals, these are names and numbers. */
const NAME = new RegExp(raw`\b(?:May|Will|IT|WHO|(?:${NUMBERED}|${NUMBERED.toUpperCase()}) I)$`);
const BEFORE_GERUND = /\S (?:from|by|for|of|on|in|without|against|is|are|was|were|be|been)$/i;
const BEFORE_PARTICIPLE = /\S (?:have|has|had|is|are|was|were|be|been)$/i;
/** A subject alone, or after an opening phrase: "This release", "In 2021, Acme". */
const SUBJECT = lazy(
  () =>
    /(?:(?:^|, |\d |\bthat )(?:[Tt]h(?:e|is)|[Oo]ur)(?: (?!following)[\w-]+){1,3}|(?:,|\d|\bthat)(?: [A-Z]\w*){1,3})$/,
);

const AMOUNT = /^(?:\d|(?:two|three|four|five|six|several|all|no)$)/;

const isGerund = ([first]: readonly string[]): boolean => /^[a-z]{2,}ing$/i.test(first);
const isParticiple = ([first]: readonly string[]): boolean =>
  isPlainVerb(first.toLowerCase()) || IRREGULAR_VERBS.some(([form]) => form === first.toLowerCase());
/** The word after it tells "built two schools" and "fixes a crash" from "chopped onions" and "users complain". */
const isTensed = (words: readonly string[]): boolean =>
  (isParticiple(words) || /^[a-z]+[^s]s$/i.test(words[0])) && (DETERMINERS.has(words[1]) || AMOUNT.test(words[1]));

/** Whether an item has a subject or a prohibition of its own, as those under a heading such as "Must" or "Don't" may. */
function isWhole([written, ...rest]: readonly string[]): boolean {
  const first = written.toLowerCase();
  if (CLAUSE_OPENERS.has(first) || DETERMINERS.has(first) || /^(?:never|no|avoid)$/.test(first)) return true;
  if (first === "do") return /^n[o'’]?t$/i.test(rest[0]);
  return written !== first && rest.length > 0 && (VERBS.has(rest[0]) || FINITE().test(rest[0]) || isTensed(rest));
}

/** Takes a sentence without its closing colon. */
export function leadInOf(sentence: string): LeadIn | undefined {
  const own = sentence.replace(STAND_IN(), "");
  const { length } = own;
  const words = own.replace(/\s+/g, " ");
  if (NAME.test(words)) return undefined;
  if (BEFORE_CLAUSE().test(words)) return { length, takes: () => true };
  if (BEFORE_PREDICATE().test(words)) return { length, takes: (item) => !isWhole(item) };
  const kinds = [
    ...(BEFORE_GERUND.test(words) ? [isGerund] : []),
    ...(BEFORE_PARTICIPLE.test(words) ? [isParticiple] : []),
  ];
  if (kinds.length === 0 && SUBJECT().test(words)) kinds.push(isTensed);
  if (kinds.length === 0) return undefined;
  return { length, takes: (item, goesOn) => kinds.some((isKind) => isKind(item)) || (goesOn && !isWhole(item)) };
}
