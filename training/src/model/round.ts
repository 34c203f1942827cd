import { existsSync } from "node:fs";
import { formatCount, Progress } from "../../../src/runtime/node/progress.ts";
import { Checkpoint, saveCheckpoint } from "../network/checkpoint.ts";
import { type Schedule, type Source, trainEpoch } from "../network/epochs.ts";
import type { Learner } from "../network/learner.ts";

/** Trains the network through one schedule, saving it at `path` after every epoch and carrying on from there if it exists. */
export async function trainRound(
  learner: Learner,
  sources: Source[],
  schedule: Schedule,
  path: string,
  label: string,
  quiet?: boolean,
): Promise<void> {
  const instances = sources.flatMap((source) => source.instances);
  let position = { epoch: 0, step: 0 };
  if (existsSync(path)) {
    const checkpoint = new Checkpoint(path);
    checkpoint.restore(learner.parameters, instances);
    position = checkpoint.position;
  }
  const first = position.epoch;
  const progress = new Progress(label, { total: schedule.epochs - first, quiet });
  while (position.epoch < schedule.epochs) {
    const name = `epoch ${position.epoch + 1} of ${schedule.epochs}`;
    const start = performance.now();
    const onProgress = (share: number): void => progress.update(position.epoch - first + share, name);
    const { losses, words } = await trainEpoch(learner, sources, schedule, position, onProgress);
    saveCheckpoint(path, position, learner.parameters, instances);
    const loss = Object.values(losses).reduce((sum, value) => sum + value, 0);
    const speed = formatCount((1000 * words) / (performance.now() - start));
    progress.finish(`${label}, ${name}: loss ${loss.toFixed(3)} a word, ${speed} words/s`);
  }
}
