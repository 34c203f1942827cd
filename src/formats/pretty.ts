import picocolors from "picocolors";
import type { Sentence } from "../base/types.ts";

export interface PrettyOptions {
  /** Whether to colour the text with terminal escapes. The default is not to. */
  color?: boolean;
}

/** Puts text on one line, with no character that a terminal would act on or that would reorder the line. */
export const printable = (text: string): string =>
  text.replace(/\s+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

/**
 * Writes a sentence and its frames for people to read.
 * @example
 * console.log(toPretty(result.sentences[0], { color: true }));
 */
export function toPretty(sentence: Sentence, { color = false }: PrettyOptions = {}): string {
  const { blue, bold, cyan, dim, green, magenta, yellow } = picocolors.createColors(color);
  const paintOf = (role: string): typeof bold => {
    if (/A(RG)?M-/.test(role)) return yellow;
    if (role.endsWith("0")) return green;
    return role.endsWith("1") ? cyan : blue;
  };
  const all = sentence.frames.flatMap((frame) => frame.arguments);
  const roleWidth = all.reduce((width, { role }) => Math.max(width, role.length), 0);
  const nameWidth = all.reduce((width, { name }) => Math.max(width, name.length), 0);
  const scored = (line: string, score: number): string => `${line}  ${dim(score.toFixed(2))}`;

  const lines = [bold(printable(sentence.text))];
  if (sentence.split) lines.push(dim("  (a piece of a sentence that was too long to analyse whole)"));
  if (sentence.frames.length === 0) lines.push(dim("  (no predicates)"));
  for (const frame of sentence.frames) {
    lines.push(scored(`  ${bold(magenta(printable(frame.text)))}  ${printable(frame.sense)}`, frame.score));
    for (const { role, name, text, score } of frame.arguments) {
      const label = `${printable(role).padEnd(roleWidth)}  ${printable(name).padEnd(nameWidth)}`;
      lines.push(scored(`    ${paintOf(role)(label)}  ${printable(text)}`, score));
    }
  }
  for (const { subject, relation, object, adjuncts, factual } of sentence.triples ?? []) {
    const parts = [subject, relation, object, ...adjuncts].map((part) => printable(part?.text ?? ""));
    lines.push(`  (${parts.join("; ")})  ${dim(`factual ${factual.toFixed(2)}`)}`);
  }
  return `${lines.join("\n")}\n\n`;
}
