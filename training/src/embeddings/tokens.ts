import { closeSync, openSync, readSync, writeFileSync, writeSync } from "node:fs";

// The same as in assembly/word2vec.ts.
const LINE_END = -1;
const RARE = -2;

const BUFFER_TOKENS = 65_536;

/** The words that get vectors, most frequent first, and the length of the token file. */
export interface Vocabulary {
  words: string[];
  counts: number[];
  tokens: number;
}

/**
 * Reads the text once and writes it to `path` as 32-bit word numbers, which the epochs then read in any order.
 * Memory grows with the number of distinct words, not with the text.
 */
export async function writeTokens(
  lines: AsyncIterable<string[]> | Iterable<string[]>,
  path: string,
  minCount: number,
): Promise<Vocabulary> {
  const numbers = new Map<string, number>();
  const counts: number[] = [];
  const buffer = new Int32Array(BUFFER_TOKENS);
  const file = openSync(path, "w+");
  try {
    let tokens = 0;
    const append = (token: number): void => {
      buffer[tokens++ % BUFFER_TOKENS] = token;
      if (tokens % BUFFER_TOKENS === 0) writeFileSync(file, buffer);
    };
    for await (const line of lines) {
      for (const word of line) {
        let number = numbers.get(word);
        if (number === undefined) {
          number = counts.push(0) - 1;
          // A copy, since a slice of a string keeps the whole line in memory.
          numbers.set(Buffer.from(word).toString(), number);
        }
        counts[number]++;
        append(number);
      }
      if (line.length > 0) append(LINE_END);
    }
    writeFileSync(file, buffer.subarray(0, tokens % BUFFER_TOKENS));

    const kept = [...numbers].filter(([, number]) => counts[number] >= minCount);
    kept.sort(([, a], [, b]) => counts[b] - counts[a]);
    const ranks = new Int32Array(counts.length).fill(RARE);
    for (const [rank, [, number]] of kept.entries()) ranks[number] = rank;
    for (let position = 0; position < 4 * tokens; position += buffer.byteLength) {
      const bytes = readSync(file, buffer, 0, buffer.byteLength, position);
      for (let i = 0; i < bytes / 4; i++) if (buffer[i] !== LINE_END) buffer[i] = ranks[buffer[i]];
      writeSync(file, buffer, 0, bytes, position);
    }
    return { words: kept.map(([word]) => word), counts: kept.map(([, number]) => counts[number]), tokens };
  } finally {
    closeSync(file);
  }
}
