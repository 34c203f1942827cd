import { appendFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import type { Labeler } from "../../../src/base/types.ts";
import { toConllu } from "../../../src/formats/conllu.ts";
import { identifiedFrames, markedFrames } from "../../../src/induction/frames.ts";
import { sentencesOf, type TreeSentence } from "../../../src/induction/sentences.ts";
import { shardLines } from "../../../src/induction/shards.ts";
import { vectorKey, WordVectors } from "../../../src/model/word-vectors.ts";
import { formatOf, readLines } from "../../../src/runtime/node/input.ts";
import { formatCount, Progress } from "../../../src/runtime/node/progress.ts";
import { lazyLabeler, loadArg2vec } from "../../../src/runtime/node-induction.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import { readVectors } from "../embeddings/vector-files.ts";
import { writeAtomically } from "../files.ts";
import { unit } from "./classes.ts";
import { trainIdentifier } from "./identifier.ts";
import { trainModel } from "./model.ts";
import { TrainingSetBuilder } from "./training-set.ts";

const VOCABULARY = 30_000;
/** The identifier is unlexicalised, so a few thousand sentences teach it nearly all that it can learn. */
const IDENTIFIER_WORDS = 200_000;

export interface Arg2vecOptions {
  out: string;
  vectors: string;
  /** A corpus that marks arguments, on which to train the identifier. Without one, the bundled identifier is used. */
  identifier?: string;
  model?: string;
  wordsPerFile?: number;
  saveTrees?: string;
  license: string;
  epochs: number;
  seed: number;
  quiet?: boolean;
}

async function* readTrees(
  path: string,
  labeler: () => Promise<Labeler>,
  limit = Infinity,
): AsyncIterable<TreeSentence> {
  let words = 0;
  for await (const shard of shardLines(readLines(path), formatOf(path))) {
    for await (const sentence of sentencesOf(shard, { labeler, source: path })) {
      yield sentence;
      words += sentence.words.length;
      if (words >= limit) return;
    }
  }
}

/** The file's first words, under the keys by which the model looks them up, at unit length. */
async function readHeadVectors(path: string): Promise<WordVectors> {
  const { words, vectors, dimension } = await readVectors(path, { limit: VOCABULARY });
  const rows = new Map<string, number>();
  for (const [row, word] of words.entries()) if (!rows.has(vectorKey(word))) rows.set(vectorKey(word), row);
  const kept = new Float32Array(rows.size * dimension);
  for (const [index, row] of [...rows.values()].entries()) {
    kept.set(unit(vectors.subarray(row * dimension, (row + 1) * dimension)), index * dimension);
  }
  return WordVectors.fromFloats([...rows.keys()], kept, dimension);
}

async function readIdentifier(path: string | undefined, labeler: () => Promise<Labeler>): Promise<Map<string, number>> {
  if (path === undefined) return new Map((await loadArg2vec()).identifier);
  const marked = [];
  for await (const { words, frames } of readTrees(path, labeler, IDENTIFIER_WORDS)) {
    if (frames?.some((frame) => frame.arguments.length > 0)) marked.push({ tree: new Tree(words), frames });
  }
  if (marked.length === 0) throw new SrlError("corpus_invalid", `${path} marks no arguments, which --identifier needs`);
  return trainIdentifier(marked);
}

/** Trains arg2vec on the corpora and writes its pack. */
export async function trainArg2vec(paths: readonly string[], options: Arg2vecOptions): Promise<void> {
  const { out, saveTrees, epochs, seed, license, quiet } = options;
  // A missing file should be named now, and not after the files before it have been parsed.
  for (const path of paths) for await (const _ of readLines(path)) break;
  const labeler = lazyLabeler(options.model);
  const words = await readHeadVectors(options.vectors);
  const identifier = await readIdentifier(options.identifier, labeler);

  const builder = new TrainingSetBuilder(words);
  const reading = new Progress("Analysing", { unit: "words", quiet });
  if (saveTrees) writeFileSync(saveTrees, "", { flag: "wx" });
  for (const path of paths) {
    for await (const { words: tokens, frames } of readTrees(path, labeler, options.wordsPerFile)) {
      const tree = new Tree(tokens);
      builder.add(tree, frames ? markedFrames(tree, frames) : identifiedFrames(tree, identifier));
      if (saveTrees) appendFileSync(saveTrees, toConllu({ tokens, frames }));
      reading.update(builder.words, basename(path));
    }
  }
  reading.finish();
  if (builder.arguments === 0) throw new SrlError("no_verbs", "the corpus has no verbs with arguments to train on");

  const training = new Progress("Training", { total: epochs, quiet });
  const card = { name: basename(out, ".pack"), license, words: builder.words, arguments: builder.arguments };
  const onProgress = (epoch: number, share: number, loss: number): void =>
    training.update(epoch + share, `epoch ${epoch + 1}, loss ${loss.toFixed(3)}`);
  writeAtomically(out, await trainModel(builder.finish(), { card, words, identifier, epochs, seed, onProgress }));
  training.finish(`${out}: trained on ${formatCount(card.arguments)} arguments in ${formatCount(card.words)} words`);
}
