import { SrlError } from "../base/errors.ts";

export interface ReadOptions {
  /** Names the input in errors: usually its path. */
  source?: string;
  /** The number of the first line, where the input is a part of a file. */
  firstLine?: number;
}

/** A line of some input. */
export interface Place {
  source?: string;
  line: number;
  /** The number of an item of a JSON array, since a line may hold many. */
  record?: number;
}

/** An error at a known line. */
export class LineError extends SrlError {
  readonly line: number;

  constructor({ source, line, record }: Place, cause: string, code = "corpus_invalid") {
    super(code, `${source ? `${source}, ` : ""}line ${line}${record ? `, record ${record}` : ""}: ${cause}`);
    this.line = line;
  }
}

/** Shows a user's value in a message: short, on one line, and with no character that a terminal would act on. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value === "function") return "a function";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value).replace(/[\p{Cc}\p{Cf}]/gu, "\ufffd");
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether `value` indexes a list of `length` items. */
export const isIndex = (value: unknown, length: number): value is number =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) < length;
