import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SrlError } from "../src/base/errors.ts";
import { readCorpusLines } from "../src/formats/index.ts";
import { formatOf, readLines } from "../src/runtime/node/input.ts";
import { splitText } from "../src/text/split.ts";

const DEFAULT_PATHS = ["../corpus/ewt-dev.jsonl.gz", "../../shared/data/ewt/dev.jsonl.gz"];
const WARM_UP_SENTENCES = 500;

/** The raw text that benchmarks label. */
export interface Workload {
  /** The sentences of 15 to 25 words. */
  sentences: string[];
  /** Other sentences, so that warming up leaves none of the timed ones in a cache. */
  warmUp: string[];
  /** The whole text. */
  documents: string[];
  /** The words and punctuation marks in `documents`. */
  words: number;
}

interface Passage {
  document: string;
  text: string;
  words: number;
}

/** A corpus's documents are told by their sentence ids. In plain text, each line is one. */
async function* passagesOf(path: string): AsyncIterable<Passage> {
  const format = formatOf(path);
  let number = 0;
  if (format === "text" || format === "lines") {
    for await (const line of readLines(path)) {
      const document = String(number++);
      yield* splitText(line).map(({ text, tokens }) => ({ document, text, words: tokens.length }));
    }
    return;
  }
  for await (const { id, text, tokens } of readCorpusLines(readLines(path), format, { source: path })) {
    const document = id?.replace(/-\d+$/, "") ?? String(number++);
    yield { document, text: text ?? tokens.map((token) => token.text).join(" "), words: tokens.length };
  }
}

export async function loadWorkload(given = process.env.SRL_BENCH_TEXT): Promise<Workload> {
  const path = given || DEFAULT_PATHS.map((name) => fileURLToPath(new URL(name, import.meta.url))).find(existsSync);
  if (!path) {
    const remedy = "build the corpus with `npx srl-train data`, or run `npm run bench -- --text FILE`";
    throw new SrlError("corpus_missing", `there is no text to measure on: ${remedy}`);
  }
  const workload: Workload = { sentences: [], warmUp: [], documents: [], words: 0 };
  let last: string | undefined;
  for await (const { document, text, words } of passagesOf(path)) {
    if (words >= 15 && words <= 25) workload.sentences.push(text);
    else if (workload.warmUp.length < WARM_UP_SENTENCES) workload.warmUp.push(text);
    workload.documents.push(document === last ? `${workload.documents.pop()} ${text}` : text);
    workload.words += words;
    last = document;
  }
  if (workload.sentences.length === 0)
    throw new SrlError("corpus_invalid", `${path} has no sentence of 15 to 25 words`);
  return workload;
}
