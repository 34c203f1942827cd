import { createReadStream, createWriteStream, mkdirSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline as connect } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { SrlError } from "../../../src/base/errors.ts";
import { LineError, show } from "../../../src/formats/place.ts";
import { readLines } from "../../../src/runtime/node/input.ts";

/** Word vectors: `vectors` holds a row of `dimension` numbers for each word. */
export interface Vectors {
  words: string[];
  vectors: Float32Array;
  dimension: number;
}

/** `text` and `binary` are word2vec's formats; `glove` is `text` without its header line. */
export type VectorFormat = "text" | "binary" | "glove";

/** Far above any published vectors. A larger figure in a header means that the file is something else. */
const MAX_DIMENSION = 65_536;
const MAX_WORD_BYTES = 10_000;
const ROWS_A_WRITE = 1024;
const NOT_TEXT = "it is not UTF-8 text; the name of a binary file must end in .bin, and of a gzipped one in .gz";
/** The first bytes of a model that fastText has saved. */
const FASTTEXT_MAGIC = Buffer.from([0xba, 0x16, 0x4f, 0x2f]);
const FASTTEXT = "it is a fastText model, not a file of vectors; give the .vec file that comes with it";
const HEADER = /^(\d+)[ \t]+([1-9]\d*)$/;

const sixDecimals = (value: number): number => Math.round(value * 1e6) / 1e6;
const isBinary = (path: string): boolean => /\.(bin|ftz)(\.gz)?$/i.test(path);
const fault = (place: string, cause: string): SrlError => new SrlError("vectors_invalid", `${place}: ${cause}`);

/**
 * Reads word2vec's binary format (.bin), or else its text format or GloVe's, plain or gzipped.
 * With `limit`, reading stops after that many words, which in published files are the most frequent.
 * @example
 * const { words, vectors, dimension } = await readVectors("glove.txt", { limit: 40_000 });
 */
export async function readVectors(path: string, { limit = Infinity }: { limit?: number } = {}): Promise<Vectors> {
  const words: string[] = [];
  let vectors = new Float32Array(0);
  let dimension = 0;
  try {
    for await (const [word, values] of (isBinary(path) ? binaryRows : textRows)(path)) {
      if (words.length >= limit) break;
      dimension = values.length;
      if (vectors.length === words.length * dimension) {
        const larger = new Float32Array(2 * vectors.length + dimension);
        larger.set(vectors);
        vectors = larger;
      }
      vectors.set(values, words.length * dimension);
      words.push(word);
    }
  } catch (error) {
    if (!(error instanceof SrlError)) throw fault(path, (error as Error).message);
    throw /it is not UTF-8 text;|a NUL byte/.test(error.message)
      ? fault(error instanceof LineError ? `${path}, line ${error.line}` : path, NOT_TEXT)
      : error;
  }
  if (dimension === 0) throw fault(path, "the file holds no vectors");
  return { words, vectors: vectors.slice(0, words.length * dimension), dimension };
}

type Row = [word: string, values: number[]];

async function* textRows(path: string): AsyncIterable<Row> {
  let promised: number | undefined;
  let dimension = 0;
  let rows = 0;
  let number = 0;
  for await (const raw of readLines(path)) {
    const place = `${path}, line ${++number}`;
    // Only spaces and tabs separate: published files have words that are other kinds of white space.
    const cells = raw.split(/[ \t]+/).filter((cell) => cell !== "");
    if (cells.length === 0) continue;
    if (dimension === 0) {
      const header = HEADER.exec(cells.join(" "));
      dimension = header ? Number(header[2]) : cells.length - 1;
      if (dimension === 0) throw fault(place, "expected a word and its numbers, separated by spaces");
      if (header) {
        promised = Number(header[1]);
        continue;
      }
    }
    // A few of GloVe's words have spaces in them, such as ". . ."; a number in that place is one too many.
    const wordCells = cells.length - dimension;
    if (wordCells < 1 || (wordCells > 1 && Number.isFinite(Number(cells[wordCells - 1])))) {
      throw fault(place, `expected a word and ${dimension} numbers, found ${cells.length - 1}`);
    }
    const values = cells.slice(wordCells).map(Number);
    const bad = values.findIndex((value) => !Number.isFinite(Math.fround(value)));
    if (bad >= 0) throw fault(place, `${show(cells[wordCells + bad])} is not a finite number`);
    rows++;
    // A copy, since a slice of a string keeps the whole file in memory.
    yield [Buffer.from(cells.slice(0, wordCells).join(" ")).toString(), values];
  }
  if (promised !== undefined && rows !== promised) {
    throw fault(path, `the header promises ${promised} words, but the file has ${rows}`);
  }
}

async function* binaryRows(path: string): AsyncIterable<Row> {
  const file = createReadStream(path, { highWaterMark: 2 ** 20 });
  const bytes = /\.gz$/i.test(path) ? connect(file, createGunzip(), () => {}) : file;
  let pending = Buffer.alloc(0);
  let header: { promised: number; dimension: number } | undefined;
  let rows = 0;
  for await (const chunk of bytes) {
    pending = Buffer.concat([pending, chunk]);
    if (!header) {
      if (pending.subarray(0, 4).equals(FASTTEXT_MAGIC)) throw fault(path, FASTTEXT);
      const end = pending.indexOf("\n");
      const match = HEADER.exec(pending.toString("latin1", 0, Math.max(end, 0)).trim());
      if (!match || Number(match[2]) > MAX_DIMENSION) {
        throw fault(path, "a binary word2vec file starts with a line that gives its word count and dimension");
      }
      header = { promised: Number(match[1]), dimension: Number(match[2]) };
      pending = pending.subarray(end + 1);
    }
    const { dimension } = header;
    for (;;) {
      const space = pending.indexOf(" ");
      if ((space < 0 ? pending.length : space) > MAX_WORD_BYTES) throw fault(path, `word ${rows + 1} has no end`);
      const end = space + 1 + 4 * dimension;
      if (space < 0 || end > pending.length) break;
      // Some writers end each row with a newline and some do not.
      const word = pending.toString("utf8", pending[0] === 10 ? 1 : 0, space);
      const values = Array.from({ length: dimension }, (_, i) => pending.readFloatLE(space + 1 + 4 * i));
      rows++;
      if (!values.every(Number.isFinite)) throw fault(path, `word ${rows} has a number that is not finite`);
      yield [word, values];
      pending = pending.subarray(end);
    }
  }
  if (header && (rows !== header.promised || pending.toString("latin1").trim() !== "")) {
    throw fault(path, `the header promises ${header.promised} words; the file is cut short, damaged, or is text`);
  }
}

/**
 * Writes the file whole or not at all. The default format is word2vec's binary for a name in .bin, else its text.
 * @example
 * await writeVectors("vectors.bin", await readVectors("vectors.txt"));
 */
export async function writeVectors(
  path: string,
  { words, vectors, dimension }: Vectors,
  format: VectorFormat = isBinary(path) ? "binary" : "text",
): Promise<void> {
  function encode(index: number): Buffer {
    const word = words[index].replace(/[ \t\r\n]/g, "_");
    const row = vectors.subarray(index * dimension, (index + 1) * dimension);
    if (format !== "binary") return Buffer.from(`${word} ${Array.from(row, sixDecimals).join(" ")}\n`);
    const numbers = Buffer.from(row.buffer, row.byteOffset, row.byteLength);
    return Buffer.concat([Buffer.from(`${word} `), numbers, Buffer.from("\n")]);
  }
  function* rows(): Iterable<Buffer> {
    if (format !== "glove") yield Buffer.from(`${words.length} ${dimension}\n`);
    for (let first = 0; first < words.length; first += ROWS_A_WRITE) {
      yield Buffer.concat(words.slice(first, first + ROWS_A_WRITE).map((_, i) => encode(first + i)));
    }
  }
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.partial`;
  const file = createWriteStream(partial, { flush: true });
  await (/\.gz$/i.test(path) ? pipeline(rows, createGzip(), file) : pipeline(rows, file));
  renameSync(partial, path);
}
