import { type Random, seededRandom, shuffle } from "../../../src/base/random.ts";
import { collectTensors } from "../onnx/collect.ts";
import type { Instance } from "./instances.ts";
import type { Learner, Losses } from "./learner.ts";
import type { Paces } from "./parameters.ts";
import { Pruning } from "./pruning.ts";

export interface Schedule {
  epochs: number;
  rate: number;
  /** Tables that learn at a multiple of that rate. */
  paces?: Paces;
  dropout: number;
  /** Smaller batches are gathered until an update has this many words. */
  updateWords: number;
  /** The share of the large matrices' work to keep, if they are to be pruned. */
  density?: number;
  seed: number;
}

/** Sentences, and the share of them that one epoch takes. Successive epochs take successive parts. */
export interface Source {
  instances: Instance[];
  share: number;
}

export interface Position {
  epoch: number;
  step: number;
}

const BATCH_WORDS = 1000;
const BATCH_SENTENCES = 112;
const WARM_UP_STEPS = 50;
/** The rate holds for this share of the run, and then falls in a line to zero. */
const STEADY_SHARE = 0.3;
/** Blocks are cut after every so many updates, fast at first and then ever more slowly, until this share of the run is done. */
const CUT_UPDATES = 20;
const CUTTING_SHARE = 0.4;

const wordsIn = (batch: Instance[]): number => batch.length * batch[0].length;

/** Groups sentences of one length, so that nothing is padded. */
export function batchesOf(instances: Instance[], maxWords: number, random: Random): Instance[][] {
  const byLength = new Map<number, Instance[]>();
  for (const instance of shuffle(instances.slice(), random)) {
    const group = byLength.get(instance.length) ?? [];
    byLength.set(instance.length, group);
    group.push(instance);
  }
  const batches = [...byLength].flatMap(([length, group]) => {
    const count = Math.ceil(group.length / Math.min(BATCH_SENTENCES, Math.ceil(maxWords / length)));
    const edge = (i: number): number => Math.round((i * group.length) / count);
    return Array.from({ length: count }, (_, i) => group.slice(edge(i), edge(i + 1)));
  });
  return shuffle(batches, random);
}

function partFor({ instances, share }: Source, epoch: number, seed: number): Instance[] {
  const order = shuffle(instances.slice(), seededRandom(seed));
  const count = Math.ceil(share * order.length);
  return Array.from({ length: count }, (_, i) => order[(epoch * count + i) % order.length]);
}

/** Trains one epoch, advances `position`, and returns the losses per word. It depends on nothing but the seed and what a checkpoint holds. */
export async function trainEpoch(
  learner: Learner,
  sources: Source[],
  schedule: Schedule,
  position: Position,
  onProgress?: (share: number) => void,
): Promise<{ losses: Losses; words: number }> {
  const random = seededRandom(Math.imul(schedule.seed, 7919) + position.epoch);
  const batches = batchesOf(
    sources.flatMap((source) => partFor(source, position.epoch, schedule.seed)),
    Math.min(BATCH_WORDS, schedule.updateWords),
    random,
  );
  const words = batches.reduce((sum, batch) => sum + wordsIn(batch), 0);
  const losses: Record<string, number> = {};
  const pruning = new Pruning(learner.parameters);
  const { updateWords, rate, paces, density = 1 } = schedule;
  let [gathered, updates] = [0, 0];
  for (const [i, batch] of batches.entries()) {
    for (const [name, loss] of Object.entries(await learner.learn(batch, { random, dropout: schedule.dropout }))) {
      losses[name] = (losses[name] ?? 0) + loss / words;
    }
    collectTensors();
    gathered += wordsIn(batch);
    if (gathered < updateWords && i < batches.length - 1) continue;
    const done = (position.epoch + i / batches.length) / schedule.epochs;
    position.step++;
    const factor = Math.min(1, position.step / WARM_UP_STEPS, (1 - done) / (1 - STEADY_SHARE));
    if (density < 1 && pruning.density > density) {
      pruning.weigh();
      const left = Math.max(0, 1 - done / CUTTING_SHARE);
      if (++updates % CUT_UPDATES === 0 || left === 0) pruning.cutTo(density + (1 - density) * left ** 3);
    }
    await pruning.around(() =>
      learner.parameters.update(position.step, Math.max(gathered, updateWords), rate * factor, paces),
    );
    collectTensors();
    gathered = 0;
    onProgress?.((i + 1) / batches.length);
  }
  position.epoch++;
  return { losses, words };
}
