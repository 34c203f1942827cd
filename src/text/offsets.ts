import type { OffsetUnit } from "../base/types.ts";

export const OFFSET_UNITS: readonly OffsetUnit[] = ["utf16", "codepoint", "utf8"];

/** An offset is counted on from the last multiple of this, whose count is kept. */
const STRIDE = 32;

/** Half a surrogate pair on its own counts as U+FFFD, which an encoder writes for it. */
function count(text: string, from: number, to: number, unit: OffsetUnit): number {
  let total = 0;
  for (let i = from; i < to; i++) {
    const code = text.charCodeAt(i);
    const endsPair = code >> 10 === 0x37 && text.charCodeAt(i - 1) >> 10 === 0x36;
    if (unit === "codepoint") total += endsPair ? 0 : 1;
    else total += code < 0x80 || endsPair ? 1 : code < 0x800 ? 2 : 3;
  }
  return total;
}

/** The length of a text in a unit of offsets. */
export const lengthIn = (text: string, unit: OffsetUnit = "utf16"): number =>
  unit === "utf16" ? text.length : count(text, 0, text.length, unit);

/** Turns JavaScript's offsets into `text` into those of `unit`. There is no function where they are the same. */
export function offsetsIn(text: string, unit: OffsetUnit = "utf16"): ((offset: number) => number) | undefined {
  if (unit === "utf16" || !(unit === "utf8" ? /[\u0080-\uffff]/ : /[\ud800-\udbff]/).test(text)) return undefined;
  const counts = new Uint32Array(Math.floor(text.length / STRIDE) + 1);
  for (let i = 1; i < counts.length; i++) counts[i] = counts[i - 1] + count(text, (i - 1) * STRIDE, i * STRIDE, unit);
  return (offset) => counts[Math.floor(offset / STRIDE)] + count(text, offset - (offset % STRIDE), offset, unit);
}
