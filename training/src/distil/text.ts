import { type Random, shuffle } from "../../../src/base/random.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { languageOf } from "../../../src/language/index.ts";
import { readLines } from "../../../src/runtime/node/input.ts";
import { splitText } from "../../../src/text/split.ts";
import { listFiles } from "../embeddings/text.ts";
import { overlapTest } from "../lexicon/examples.ts";

const MIN_WORDS = 3;
/** A sentence's cost grows with the square of its length, and what it teaches does not. */
const MAX_WORDS = 40;
const TYPICAL_LINE_WORDS = 6;
const SIZE_POWER = 0.15;

async function sampleLines(path: string, size: number, random: Random): Promise<string[]> {
  const lines: string[] = [];
  let seen = 0;
  for await (const line of readLines(path)) {
    if (line.trim() === "") continue;
    const slot = seen < size ? seen : Math.floor(random() * (seen + 1));
    if (slot < size) lines[slot] = line;
    seen++;
  }
  return shuffle(lines, random);
}

/**
 * For each file, its share of about `words` words of distinct sentences, none of which overlaps the held-out data.
 * Shares grow slowly with the files' sizes, so that small genres are heard, and what a short file leaves goes to the
 * longer ones.
 */
export async function sampleText(
  paths: readonly string[],
  words: number,
  heldOut: readonly CorpusSentence[],
  language: string,
  random: Random,
): Promise<CorpusSentence[][]> {
  const isHeldOut = overlapTest([...heldOut]);
  const rules = languageOf(language).text;
  const files = listFiles(paths).sort((a, b) => a.bytes - b.bytes);
  const weights = files.map(({ bytes }) => (1 + bytes) ** SIZE_POWER);
  const seen = new Set<string>();
  const samples: CorpusSentence[][] = [];
  let taken = 0;
  for (const [i, { path }] of files.entries()) {
    const share = ((words - taken) * weights[i]) / weights.slice(i).reduce((a, b) => a + b);
    const goal = taken + share;
    const sentences: CorpusSentence[] = [];
    for (const line of await sampleLines(path, Math.ceil(share / TYPICAL_LINE_WORDS), random)) {
      for (const { tokens } of splitText(line, rules)) {
        const texts = tokens.map(({ text }) => text);
        const key = texts.join(" ");
        if (taken >= goal || texts.length < MIN_WORDS || texts.length > MAX_WORDS) continue;
        if (seen.has(key) || isHeldOut(texts)) continue;
        seen.add(key);
        sentences.push({ tokens: texts.map((text) => ({ text })) });
        taken += texts.length;
      }
      if (taken >= goal) break;
    }
    samples.push(sentences);
  }
  return samples;
}
