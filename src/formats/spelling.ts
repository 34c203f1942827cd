import type { CorpusSentence, Sentence } from "../base/types.ts";
import { standardRole } from "../roles/explain.ts";

export const SPELLINGS = ["propbank", "conll"] as const;
/** `propbank` has `ARG0` and `ARGM-TMP`; `conll`, as the shared tasks' files and scorers, has `A0` and `AM-TMP`. */
export type Spelling = (typeof SPELLINGS)[number];

const ROLE = String.raw`(?:[CR]-)?A(RG)?(?:[0-9A]|M)(?:-\w+)?`;
/** In a column of roles, which never stands before the eleventh. */
const IN_COLUMN = new RegExp(String.raw`^(?:\S+[ \t]+){10,}?${ROLE}(?:[\s|]|$)`);
/** In a list of roles with their words' numbers. */
const IN_LIST = new RegExp(String.raw`[\t =]${ROLE}:\d`);

/**
 * The spelling of the first role in some lines of a CoNLL file; `undefined` if they have none.
 * @example
 * writeCorpus(readCorpus(text, "conll09"), "conll09", { spelling: spellingOf(text) });
 */
export function spellingOf(text: string): Spelling | undefined {
  for (const [row] of text.matchAll(/^\d.*/gm)) {
    const found = IN_COLUMN.exec(row) ?? IN_LIST.exec(row);
    if (found) return found[1] ? "propbank" : "conll";
  }
  return undefined;
}

export const spellRole = (role: string, spelling: Spelling): string =>
  spelling === "conll" ? role.replace(/^([CR]-)?ARG(?=[0-9AM](?:-|$))/, "$1A") : standardRole(role);

/** A copy of the sentence with its roles in that spelling. */
export function respell<T extends CorpusSentence & Pick<Sentence, "triples">>(sentence: T, spelling: Spelling): T {
  const spelled = <Part extends { role: string }>(part: Part): Part => ({
    ...part,
    role: spellRole(part.role, spelling),
  });
  const frames = sentence.frames?.map((frame) => ({ ...frame, arguments: frame.arguments.map(spelled) }));
  const triples = sentence.triples?.map((triple) => ({
    ...triple,
    ...(triple.subject && { subject: spelled(triple.subject) }),
    ...(triple.object && { object: spelled(triple.object) }),
    adjuncts: triple.adjuncts.map(spelled),
  }));
  return { ...sentence, ...(frames && { frames }), ...(triples && { triples }) };
}
