// The sentences that an adapted model is judged on.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { corpusPaths, MANIFEST } from "../data/folder.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { digest } from "../steps.ts";

export interface TestSet {
  name: string;
  /** They need no trees, and only the frames that they have are scored. */
  sentences: readonly CorpusSentence[];
  /** Not the user's own text: it shows what the model forgot. */
  general?: boolean;
}

const HELD_OUT_SHARE = 0.2;
const MAX_HELD_OUT = 1000;

/**
 * Sets a fifth of the sentences aside, up to a thousand; of fewer than five, none. Copies of a sentence stay together,
 * and only sentences with frames are taken, since no others are scored.
 */
export function holdOut<T extends CorpusSentence>(sentences: readonly T[], seed: number): { kept: T[]; heldOut: T[] } {
  const keys = sentences.map(({ tokens }) => digest([seed, tokens.map(({ text }) => text)]));
  const distinct = [...new Set(keys.filter((_, i) => sentences[i].frames?.length))].sort();
  const chosen = new Set(distinct.slice(0, Math.min(MAX_HELD_OUT, HELD_OUT_SHARE * distinct.length)));
  return {
    kept: sentences.filter((_, i) => !chosen.has(keys[i])),
    heldOut: sentences.filter((_, i) => chosen.has(keys[i])),
  };
}

export const hasCorpus = (folder: string): boolean => existsSync(join(folder, MANIFEST));

/** The dev set of a corpus folder, or nothing where there is no such folder. */
export async function generalSets(corpus: string): Promise<TestSet[]> {
  if (!hasCorpus(corpus)) return [];
  const { dev } = corpusPaths(corpus);
  return [{ name: dev, sentences: await readTrainingFiles([dev]), general: true }];
}

export async function namedSets(paths: readonly string[]): Promise<TestSet[]> {
  const sets: TestSet[] = [];
  for (const name of paths) sets.push({ name, sentences: await readTrainingFiles([name]) });
  return sets;
}
