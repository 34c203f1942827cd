import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Pack, writePack } from "../../../src/model/pack.ts";
import { vectorKey, WordVectors } from "../../../src/model/word-vectors.ts";
import { readVectors } from "../embeddings/vector-files.ts";
import { trainWord2vec } from "../embeddings/word2vec.ts";
import { writeAtomically } from "../files.ts";
import { joinVectors } from "../network/vectors.ts";
import type { Inputs } from "./inputs.ts";

export interface WordTableOptions {
  work: string;
  unlabeled?: string[];
  seed: number;
  quiet?: boolean;
}

const KIND = "word vectors";
const WORDS = 40_000;
const DIMENSION = 112;
const STRUCTURED = { method: "structured", dimension: 64, negatives: 5, sample: 1e-4, minCount: 3, epochs: 8 } as const;

/** The run's word vectors: those of the given files, joined with ones trained on the unlabeled text. Made once, and kept in the work folder. */
export async function wordTable(
  inputs: Inputs,
  { work, unlabeled, seed, quiet }: WordTableOptions,
): Promise<WordVectors> {
  const path = join(work, "vectors.pack");
  if (existsSync(path)) return WordVectors.fromPack(new Pack(readFileSync(path), KIND, path));
  const sets = [];
  for (const file of inputs.vectorFiles) sets.push(await readVectors(file, { limit: 10 * WORDS }));
  if (unlabeled) {
    const out = join(work, "structured.txt");
    // One thread, so that the seed gives the same vectors every time.
    if (!existsSync(out))
      await trainWord2vec(unlabeled, { ...STRUCTURED, out, seed, threads: 1, checkpointSeconds: 60, quiet });
    sets.push(await readVectors(out));
  }
  const used = [...inputs.train, ...inputs.examples].flatMap(({ tokens }) => tokens.map(({ text }) => vectorKey(text)));
  const favoured = new Set([...used, ...inputs.lexicon.senses.map((sense) => sense.split(".")[0])]);
  const vectors =
    sets.length > 0 ? joinVectors(sets, WORDS, DIMENSION, favoured) : WordVectors.fromFloats([], new Float32Array(), 4);
  writeAtomically(path, writePack(KIND, vectors.toContents()));
  return vectors;
}
