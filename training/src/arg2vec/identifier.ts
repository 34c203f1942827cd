import { seededRandom, shuffle } from "../../../src/base/random.ts";
import type { CorpusFrame } from "../../../src/base/types.ts";
import { markedFrames } from "../../../src/induction/frames.ts";
import { candidateFeatures, candidatesOf } from "../../../src/induction/identify.ts";
import type { Tree } from "../../../src/syntax/tree.ts";

const EPOCHS = 6;
const RATE = 0.2;
const MIN_COUNT = 5;

/** Fits the argument identifier by AdaGrad. It sees which words are arguments, and not their roles. */
export function trainIdentifier(sentences: { tree: Tree; frames: CorpusFrame[] }[]): Map<string, number> {
  const entries = new Map<string, { count: number; weight: number; squares: number }>();
  const entryOf = (feature: string) => {
    const entry = entries.get(feature) ?? { count: 0, weight: 0, squares: 1e-3 };
    entries.set(feature, entry);
    entry.count++;
    return entry;
  };
  const examples = sentences.flatMap(({ tree, frames }) =>
    markedFrames(tree, frames).flatMap(({ verb, heads }) =>
      candidatesOf(tree, verb).map((head) => ({
        features: candidateFeatures(tree, verb, head).map(entryOf),
        isArgument: heads.includes(head),
      })),
    ),
  );
  for (const example of examples) example.features = example.features.filter(({ count }) => count >= MIN_COUNT);

  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { features, isArgument } of shuffle(examples, random)) {
      const score = features.reduce((sum, { weight }) => sum + weight, 0);
      const error = Number(isArgument) - 1 / (1 + Math.exp(-score));
      for (const entry of features) {
        entry.squares += error * error;
        entry.weight += (RATE * error) / Math.sqrt(entry.squares + 1);
      }
    }
  }
  const kept = [...entries].filter(([, { weight }]) => Math.abs(weight) > 0.02);
  return new Map(kept.map(([feature, { weight }]) => [feature, Math.fround(weight)]));
}
