// JSON as source text. Parsing rounds 1234567890123456789 and turns 1.50 into 1.5, so a value that must come back
// unchanged is kept as it was written.

import { LineError } from "./place.ts";

/** The source of one JSON value, on one line. */
export type JsonText = string;

/** A record's own columns or keys, in their order. */
export type Meta = Map<string, JsonText>;

/** The members of `object`, which must be valid JSON. */
export function membersOf(object: string): Meta {
  const members: Meta = new Map();
  let depth = 0;
  let key: string | undefined;
  let value: string[] = [];
  for (const [token] of object.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:,]|[^\s"[\]{}:,]+/g)) {
    if (depth === 1 && (token === "," || token === "}")) {
      if (key !== undefined) members.set(key, value.slice(1).join(""));
      [key, value] = [undefined, []];
    } else if (key !== undefined) value.push(token);
    else if (depth === 1) key = JSON.parse(token);
    if (token === "{" || token === "[") depth++;
    if (token === "}" || token === "]") depth--;
  }
  return members;
}

export const toJsonObject = (members: Iterable<[string, JsonText]>): JsonText =>
  `{${Array.from(members, ([key, value]) => `${JSON.stringify(key)}:${value}`).join(",")}}`;

/** A value as a table's cell: a string's text, nothing for `null`, and the source of anything else. */
export function cellOf(value: JsonText = "null"): string {
  if (value[0] === '"') return JSON.parse(value);
  return value === "null" ? "" : value;
}

/**
 * Cuts streamed JSON into the items of its arrays, and the objects that stand outside any. It follows only quotes and
 * brackets, so an item that is not valid JSON spoils no other.
 */
export async function* itemsOf(
  chunks: AsyncIterable<string>,
  source: string | undefined,
  maxLength: number,
): AsyncIterable<{ text: string; line: number }> {
  let item: { text: string; line: number } | undefined;
  let [line, depth, previous] = [1, 0, ""];
  let [inArray, inString, escaped] = [false, false, false];
  for await (const chunk of chunks) {
    let start = 0;
    for (let i = 0; i < chunk.length; previous = chunk[i++]) {
      const character = chunk[i];
      if (character === "\r" || (character === "\n" && previous !== "\r")) {
        line++;
        // No string holds a line break, so one with a stray quote ends here.
        inString = escaped = false;
      }
      if (inString) {
        inString = escaped || character !== '"';
        escaped = !escaped && character === "\\";
        continue;
      }
      if (item && depth === 0 && (character === "," || character === "]")) {
        yield { ...item, text: item.text + chunk.slice(start, i) };
        item = undefined;
      }
      if (!item) {
        if (character === (inArray ? "]" : "[")) inArray = !inArray;
        else if (/[^\s,]/.test(character)) [item, start] = [{ text: "", line }, i];
        if (!item) continue;
      }
      if (character === '"') inString = true;
      else if (character === "{" || character === "[") depth++;
      else if ((character === "}" || character === "]") && depth > 0 && --depth === 0) {
        yield { ...item, text: item.text + chunk.slice(start, i + 1) };
        item = undefined;
      }
    }
    if (!item) continue;
    item.text += chunk.slice(start);
    if (item.text.length > maxLength) {
      const cause = `this JSON value has over ${maxLength} characters; the file must be an array of records`;
      throw new LineError({ source, line: item.line }, cause, "line_too_long");
    }
  }
  if (item && depth === 0) yield item;
  if (inArray || depth > 0) {
    const cause = "the file ends before its brackets close: it is cut short, or one is missing from here on";
    throw new LineError({ source, line: item?.line ?? line }, cause, "json_invalid");
  }
}
