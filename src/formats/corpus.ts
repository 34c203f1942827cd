import { SrlError } from "../base/errors.ts";
import type { CorpusSentence } from "../base/types.ts";
import type { Block } from "./columns.ts";
import { parseConll09, toConll09 } from "./conll09.ts";
import { declaredColumns, parseConllu, toConllu } from "./conllu.ts";
import { parseJsonl, toJsonl } from "./jsonl.ts";
import { LineError, type ReadOptions, show } from "./place.ts";
import { respell, type Spelling } from "./spelling.ts";

/** The formats that are both read and written. */
export type CorpusFormat = "conllu" | "conll09" | "jsonl";

/** Far above any real sentence, and low enough that a file with no blank line is refused before it fills memory. */
const MAX_BLOCK_LINES = 20_000;

interface Codec {
  parse(block: Block): CorpusSentence[];
  write(sentence: CorpusSentence): string;
}

const CODECS: Record<CorpusFormat, Codec> = {
  conllu: { parse: parseConllu, write: toConllu },
  conll09: { parse: parseConll09, write: toConll09 },
  jsonl: { parse: parseJsonl, write: toJsonl },
};

export function codecOf(format: CorpusFormat): Codec {
  if (Object.hasOwn(CODECS, format)) return CODECS[format];
  throw new SrlError("format_unknown", `the format must be "conllu", "conll09" or "jsonl", not ${show(format)}`);
}

/** Gathers lines into records: a line of JSON, or the rows up to a blank line. */
class BlockCutter {
  readonly #oneLine: boolean;
  #block: Block;
  #hasRows = false;

  constructor(format: CorpusFormat, { source, firstLine = 1 }: ReadOptions) {
    this.#oneLine = format === "jsonl";
    this.#block = { source, line: firstLine, lines: [] };
  }

  /** Gives the block that this line completes, if any. */
  push(line: string): Block | undefined {
    const block = this.#block;
    const text = line.trimStart();
    if (text === "" && block.lines.length === 0) return void block.line++;
    block.lines.push(line);
    if (text[0] === "#") block.columns = declaredColumns(text) ?? block.columns;
    if (text !== "" && (this.#oneLine || text[0] !== "#")) this.#hasRows = true;
    if (this.#oneLine || text === "") return this.end();
    if (block.lines.length <= MAX_BLOCK_LINES) return undefined;
    throw new LineError(block, `no blank line ends this sentence within ${MAX_BLOCK_LINES} lines`);
  }

  /** Comments that a blank line parts from their rows wait for them. */
  end(): Block | undefined {
    const block = this.#block;
    if (!this.#hasRows && block.lines.length <= MAX_BLOCK_LINES) return undefined;
    this.#block = { ...block, line: block.line + block.lines.length, lines: [] };
    this.#hasRows = false;
    return block;
  }
}

export function* blocksOf(text: string, format: CorpusFormat, options: ReadOptions = {}): Generator<Block> {
  const cutter = new BlockCutter(format, options);
  for (const line of text.split(/\r\n?|\n/)) {
    const block = cutter.push(line);
    if (block) yield block;
  }
  const last = cutter.end();
  if (last) yield last;
}

export async function* streamBlocks(
  lines: AsyncIterable<string> | Iterable<string>,
  format: CorpusFormat,
  options: ReadOptions = {},
): AsyncGenerator<Block> {
  const cutter = new BlockCutter(format, options);
  for await (const line of lines) {
    const block = cutter.push(line);
    if (block) yield block;
  }
  const last = cutter.end();
  if (last) yield last;
}

/**
 * Reads a whole corpus. A fault is thrown as an `SrlError` that names its line.
 * @example
 * const sentences = readCorpus(await readFile("dev.conllu", "utf8"), "conllu", { source: "dev.conllu" });
 */
export function readCorpus(text: string, format: CorpusFormat, options?: ReadOptions): CorpusSentence[] {
  const { parse } = codecOf(format);
  return Array.from(blocksOf(text, format, options), parse).flat();
}

/**
 * Reads a corpus line by line, holding one sentence at a time.
 * @example
 * const file = await open("train.conllu");
 * for await (const sentence of readCorpusLines(file.readLines(), "conllu")) console.log(sentence.text);
 */
export async function* readCorpusLines(
  lines: AsyncIterable<string> | Iterable<string>,
  format: CorpusFormat,
  options?: ReadOptions,
): AsyncIterable<CorpusSentence> {
  const { parse } = codecOf(format);
  for await (const block of streamBlocks(lines, format, options)) yield* parse(block);
}

/**
 * Writes sentences, from a corpus or from a result, in a format that `readCorpus` reads back.
 * @example
 * writeCorpus(result.sentences, "conllu");
 */
export function writeCorpus(
  sentences: readonly CorpusSentence[],
  format: CorpusFormat,
  { spelling }: { spelling?: Spelling } = {},
): string {
  const { write } = codecOf(format);
  return sentences.map((sentence) => write(spelling ? respell(sentence, spelling) : sentence)).join("");
}
