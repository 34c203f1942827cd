import { discard } from "../base/discard.ts";
import type { Offsets } from "../base/types.ts";
import type { InputSentence } from "../labeling/request.ts";

type Stretch = Offsets & { text: string };
/** The names of the fields that every word and sentence has would be over half of the bytes. */
type Row = [text: string, start: number, end: number, others?: object];
type SentenceRow = [own: Row, parsed: number, ...tokens: Row[]];

const rowOf = ({ text, start, end, ...others }: Stretch): Row =>
  Object.keys(others).length > 0 ? [text, start, end, others] : [text, start, end];

const stretchOf = ([text, start, end, others]: Row): Stretch => ({ text, start, end, ...others });

/**
 * Keeps sentences as bytes until they are wanted. As objects they would grow old while they wait, and stay as garbage
 * until a full collection, which V8 puts off for tens of megabytes.
 */
export function parked(sentences: readonly InputSentence[]): () => InputSentence[] {
  const rows = sentences.map(
    ({ tokens, parsed, ...own }): SentenceRow => [rowOf(own), Number(parsed), ...tokens.map(rowOf)],
  );
  const bytes = new TextEncoder().encode(JSON.stringify(rows));
  return () => {
    const read: SentenceRow[] = JSON.parse(new TextDecoder().decode(bytes));
    discard([bytes]);
    return read.map(([own, parsed, ...tokens]) => ({
      ...stretchOf(own),
      tokens: tokens.map(stretchOf),
      parsed: parsed > 0,
    }));
  };
}
