import { sigmoid } from "../base/probability.ts";
import type { Argument, Frame, Token } from "../base/types.ts";
import { factualLogOdds } from "../facts/factuality.ts";
import type { Language } from "../language/index.ts";
import { baseRole, type Lexicon } from "../lexicon/lexicon.ts";
import { Clauses } from "../syntax/clause.ts";
import type { Tree } from "../syntax/tree.ts";
import type { Candidate } from "./candidates.ts";
import { explain, modifierName, standardRole } from "./explain.ts";
import type { ChosenSense } from "./predicates.ts";

/** For senses that the lexicon lacks, where PropBank's conventions still hold. */
const USUAL_NAMES = new Map([
  ["ARG0", "agent"],
  ["ARG1", "patient"],
  ["ARGA", "causer"],
  ["V", "particle"],
]);

/** The network's share of the log-odds of `factual`, where a pack has that head. The clause's analysis has the rest. */
const NETWORK_SHARE = 0.5;

/** A predicate as joint inference leaves it. */
export interface SolvedPredicate {
  predicate: number;
  sense: ChosenSense;
  chosen: Candidate[];
  /** The network's log-odds that the event is presented as fact, in packs that have that head. */
  factual?: number;
}

const rounded = (probability: number): number => Math.round(probability * 1000) / 1000;

const coreOf = (role: string): string => baseRole(role).replace(/-DSP$/, "");

function nameOf(lexicon: Lexicon, role: string, sense: string): string {
  const core = coreOf(role);
  return lexicon.roleName(core, sense) ?? modifierName(role) ?? USUAL_NAMES.get(core) ?? "participant";
}

/** Says what a role means, with what the lexicon knows of it under the sense. */
export function explainRole(lexicon: Lexicon, role: string, sense?: string): string | undefined {
  const core = coreOf(standardRole(role.trim().toUpperCase()));
  const name = sense === undefined ? undefined : lexicon.roleName(core, sense);
  if (sense === undefined || name === undefined) return explain(role);
  const description = lexicon.description(core, sense);
  return `the ${name} of ${sense}${description ? `: ${description}` : ""}`;
}

/** Writes out a predicate and its chosen arguments. `text` is the request's, which the tokens' offsets index. */
export function toFrame(
  lexicon: Lexicon,
  text: string,
  tokens: readonly Token[],
  predicate: number,
  { sense, probability, particle }: ChosenSense,
  chosen: Candidate[],
): Frame {
  if (particle !== undefined && !chosen.some(({ span }) => span[0] <= particle && particle < span[1])) {
    chosen.push({ head: particle, role: "C-V", span: [particle, particle + 1], gain: 0, score: probability });
    chosen.sort((a, b) => a.head - b.head);
  }
  const toArgument = ({ role, head, span, score }: Candidate): Argument => {
    const { start } = tokens[span[0]];
    const { end } = tokens[span[1] - 1];
    const name = nameOf(lexicon, role, sense);
    const argument = { role, name, head, span, text: text.slice(start, end), start, end, score: rounded(score) };
    const description = lexicon.description(coreOf(role), sense);
    return description ? { ...argument, description } : argument;
  };
  const word = tokens[predicate];
  return {
    predicate,
    text: word.text,
    lemma: word.lemma,
    sense,
    score: rounded(probability),
    factual: chosen.some(({ role }) => role === "ARGM-NEG" || role === "ARGM-MOD") ? 0 : 1,
    arguments: chosen.map(toArgument),
  };
}

/** Writes out a sentence's predicates. `text` is the request's, which the tokens' offsets index. */
export function toFrames(
  lexicon: Lexicon,
  language: Language,
  text: string,
  tree: Tree,
  tokens: readonly Token[],
  predicates: readonly SolvedPredicate[],
): Frame[] {
  const clauses = new Clauses(tree, language);
  return predicates.map(({ predicate, sense, chosen, factual: byNetwork }) => {
    const frame = toFrame(lexicon, text, tokens, predicate, sense, chosen);
    const blend = (byClause: number): number =>
      byNetwork === undefined ? byClause : NETWORK_SHARE * byNetwork + (1 - NETWORK_SHARE) * byClause;
    frame.factual = rounded(sigmoid(factualLogOdds(clauses, predicate, blend)));
    return frame;
  });
}
