import { mapPacked } from "../base/packed.ts";
import type { Argument, Frame, Token } from "../base/types.ts";
import { factualOf } from "../facts/factuality.ts";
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

/** Takes the argument's first word. */
function nameOf(lexicon: Lexicon, role: string, sense: string, { upos }: Token): string {
  const core = coreOf(role);
  const isOblique = upos === "ADP" || upos === "ADV";
  return lexicon.roleName(core, sense, isOblique) ?? modifierName(role) ?? USUAL_NAMES.get(core) ?? "participant";
}

/** Says what a role means, with what the lexicon knows of it under the sense. */
export function explainRole(lexicon: Lexicon, role: string, sense?: string): string | undefined {
  const core = coreOf(standardRole(role.trim().toUpperCase()));
  const name = sense === undefined ? undefined : lexicon.roleName(core, sense);
  if (sense === undefined || name === undefined) return explain(role);
  const description = lexicon.description(core, sense);
  const place = lexicon.roleName(core, sense, true);
  const other = place === name ? "" : ` (its ${place}, after a preposition)`;
  return `the ${name} of ${sense}${other}${description ? `: ${description}` : ""}`;
}

function toFrame(
  lexicon: Lexicon,
  text: string,
  tokens: readonly Token[],
  { predicate, sense: { sense, probability, particle }, chosen }: SolvedPredicate,
  factual: number,
): Frame {
  if (particle !== undefined && !chosen.some(({ span }) => span[0] <= particle && particle < span[1])) {
    chosen.push({ head: particle, role: "C-V", span: [particle, particle + 1], gain: 0, score: probability });
    chosen.sort((a, b) => a.head - b.head);
  }
  const toArgument = ({ role, head, span, score }: Candidate): Argument => {
    const { start } = tokens[span[0]];
    const { end } = tokens[span[1] - 1];
    const name = nameOf(lexicon, role, sense, tokens[span[0]]);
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
    factual: rounded(factual),
    arguments: mapPacked(chosen, toArgument),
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
  const byNetwork = new Map(predicates.map(({ predicate, factual }) => [predicate, factual]));
  return mapPacked(predicates, (solved) =>
    toFrame(lexicon, text, tokens, solved, factualOf(clauses, solved.predicate, byNetwork)),
  );
}
