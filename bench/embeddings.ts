// Compares word vectors by what a parser needs of them: npx tsx bench/embeddings.ts CORPUS VECTORS…
// A dev word that training never showed takes the tag of its nearest neighbors among the words that it did show.
import { basename } from "node:path";
import { vectorKey } from "../src/model/word-vectors.ts";
import { formatCount } from "../src/runtime/node/progress.ts";
import { corpusPaths } from "../training/src/data/folder.ts";
import { readTrainingFiles } from "../training/src/data/training-files.ts";
import { readVectors } from "../training/src/embeddings/vector-files.ts";
import { table } from "./report.ts";

const NEIGHBORS = 10;

/** Each word of a corpus, with the Penn tags of its occurrences. */
async function tagsByWord(path: string): Promise<Map<string, string[]>> {
  const tags = new Map<string, string[]>();
  for (const { text, xpos = "" } of (await readTrainingFiles([path])).flatMap(({ tokens }) => tokens)) {
    const key = vectorKey(text);
    if (!tags.get(key)?.push(xpos)) tags.set(key, [xpos]);
  }
  return tags;
}

function commonest(tags: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0][0];
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

async function unitVectors(path: string, wanted: (word: string) => boolean): Promise<Map<string, Float32Array>> {
  const { words, vectors, dimension } = await readVectors(path);
  const rows = new Map<string, Float32Array>();
  for (const [i, word] of words.entries()) {
    if (!wanted(word)) continue;
    const row = vectors.subarray(i * dimension, (i + 1) * dimension);
    const length = Math.sqrt(dot(row, row));
    rows.set(
      word,
      row.map((value) => value / length),
    );
  }
  return rows;
}

const [corpus, ...files] = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: npx tsx bench/embeddings.ts CORPUS VECTORS…");
  process.exit(2);
}
const train = await tagsByWord(corpusPaths(corpus).train);
const dev = await tagsByWord(corpusPaths(corpus).dev);
const unseen = [...dev.keys()].filter((word) => !train.has(word));
const sets: Map<string, Float32Array>[] = [];
for (const file of files) sets.push(await unitVectors(file, (word) => train.has(word) || dev.has(word)));
const shared = unseen.filter((word) => sets.every((set) => set.has(word)));

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
const rows = sets.map((set, i) => {
  const known = [...set].flatMap(([word, row]) =>
    train.has(word) ? [{ row, tag: commonest(train.get(word) ?? []) }] : [],
  );
  const right = shared.filter((word) => {
    const own = set.get(word) as Float32Array;
    const ranked = known.map(({ row, tag }) => ({ tag, cosine: dot(row, own) })).sort((a, b) => b.cosine - a.cosine);
    return commonest(ranked.slice(0, NEIGHBORS).map(({ tag }) => tag)) === commonest(dev.get(word) ?? []);
  });
  const covered = unseen.filter((word) => set.has(word));
  return [basename(files[i]), percent(covered.length, unseen.length), percent(right.length, shared.length)];
});
const header = [`Has a vector, of ${formatCount(unseen.length)}`, `Right tag, of ${formatCount(shared.length)}`];
console.log(table(["Vectors", ...header], rows));
