import { printable } from "../formats/pretty.ts";

/** Writes one line to standard error. */
export function warn(message: string): void {
  process.stderr.write(`srl: ${printable(message)}\n`);
}

/** Writes one line to standard error, and makes the command end as failed. */
export function report(message: string): void {
  warn(message);
  process.exitCode = 1;
}
