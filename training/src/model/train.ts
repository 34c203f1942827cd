import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom } from "../../../src/base/random.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { openLabeler } from "../../../src/labeling/open.ts";
import { host } from "../../../src/runtime/node.ts";
import { digest } from "../cotraining/steps.ts";
import { listFiles } from "../embeddings/text.ts";
import { writeAtomically } from "../files.ts";
import { overlapTest } from "../lexicon/examples.ts";
import type { Schedule, Source } from "../network/epochs.ts";
import { toInstances } from "../network/instances.ts";
import { DEFAULT_SIZES, networkShape } from "../network/inventory.ts";
import { Learner, type Resources } from "../network/learner.ts";
import { networkContents } from "../pack/network-contents.ts";
import { assemble } from "./assemble.ts";
import { newCard } from "./card.ts";
import { type InputOptions, type Inputs, readInputs } from "./inputs.ts";
import { roughen } from "./roughen.ts";
import { trainRound } from "./round.ts";
import { labelWithModel, sampleText } from "./self-training.ts";
import { wordTable } from "./word-table.ts";

export interface TrainOptions extends InputOptions {
  out: string;
  work?: string;
  language: string;
  unlabeled?: string[];
  epochs: number;
  /** The epochs of each round of self-training. */
  rounds: number[];
  roundWords: number;
  hidden: number;
  seed: number;
  threads: number;
  quiet?: boolean;
}

/** Rises when the files in the work folder change their form or meaning. */
const WORK_VERSION = 1;
const FIRST_ROUND = { rate: 4e-3, dropout: 0.25 };
/** With fresh text in every epoch there is less to overfit, so less dropout is needed. */
const LATER_ROUNDS = { rate: 2e-3, dropout: 0.2 };
/** The share of each source that an epoch takes; of the training files it takes all. */
const SHARES = { treebank: 0.5, examples: 0.3, text: 0.12 };

async function cached(path: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
  if (!existsSync(path)) writeAtomically(path, await make());
  return readFileSync(path);
}

/** The examples and a sample of the unlabeled text, with trees and frames from the model so far. */
async function modelLabelled(
  pack: Uint8Array,
  inputs: Inputs,
  options: TrainOptions,
  round: number,
): Promise<CorpusSentence[]> {
  const isHeldOut = overlapTest(inputs.heldOut.flatMap(({ sentences }) => sentences));
  const random = seededRandom(options.seed + round);
  const text = await sampleText(listFiles(options.unlabeled ?? []), options.roundWords, isHeldOut, random);
  const sentences = text.map((words) => ({ tokens: words.map((word) => ({ text: word })) }));
  const labeler = await openLabeler(pack, host);
  const labelled = await labelWithModel(labeler, [...inputs.examples, ...sentences], options.quiet);
  labeler.dispose();
  return labelled.map((sentence, i) => (i < inputs.examples.length ? sentence : roughen(sentence, random)));
}

function selfTrainingSources(lines: string[], { examples }: Inputs, { shape, vectors }: Resources): Source[] {
  const instances = toInstances(
    lines.map((line) => JSON.parse(line)),
    shape,
    vectors,
    true,
  );
  for (const [i, { frames = [] }] of examples.entries()) instances[i].exampleFrames = frames.length;
  return [
    { instances: instances.slice(0, examples.length), share: SHARES.examples },
    { instances: instances.slice(examples.length), share: SHARES.text },
  ];
}

/**
 * Trains a model and writes its pack. Each step's result is kept in the work folder under a digest of all that it
 * depends on, so the same command resumes an interrupted run, and a changed one redoes only what it must.
 */
export async function train(files: string[], options: TrainOptions): Promise<void> {
  const { out, seed, quiet } = options;
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SrlError("file_unwritable", `${out} is a folder, and --out names the pack to write`);
  }
  const log = (message: string): void => void (quiet || process.stderr.write(`${message}\n`));
  const text = listFiles(options.unlabeled ?? []);
  const inputs = await readInputs(files, options);
  const { train, treebank, examples, lexicon } = inputs;
  const sizes = [...text, ...listFiles(inputs.vectorFiles)].map(({ path, bytes }) => [basename(path), bytes]);
  const work = join(
    options.work ?? `${out}.work`,
    digest([WORK_VERSION, seed, sizes, ...train, ...treebank, ...examples]),
  );
  log(`${existsSync(work) ? "Resuming from" : "Keeping checkpoints in"} ${work}`);
  mkdirSync(work, { recursive: true });

  const vectors = await wordTable(inputs, { ...options, work });
  const shape = networkShape(
    train,
    { ...DEFAULT_SIZES, hidden: options.hidden },
    vectors.dimension,
    lexicon.senses.length,
  );
  const resources = { shape, lexicon, vectors };
  const learner = await Learner.open(resources, options.threads);
  learner.parameters.initialize(seededRandom(seed));
  const instances = toInstances([...train, ...treebank, ...examples], shape, vectors);
  const gold: Source[] = [
    { instances: instances.splice(0, train.length), share: 1 },
    { instances: instances.splice(0, treebank.length), share: SHARES.treebank },
  ];
  const card = newCard(basename(out, ".pack"), options.language, files, text.length > 0);

  let pack: Uint8Array = new Uint8Array();
  let step = digest([shape]);
  for (const [round, epochs] of [options.epochs, ...(text.length > 0 ? options.rounds : [])].entries()) {
    let extra: Source[] = [{ instances, share: SHARES.examples }];
    if (round > 0) {
      step = digest([step, options.roundWords]);
      const labelled = await cached(join(work, `${round}-${step}.jsonl.gz`), async () =>
        gzipSync(
          (await modelLabelled(pack, inputs, options, round)).map((sentence) => JSON.stringify(sentence)).join("\n"),
          { level: 1 },
        ),
      );
      extra = selfTrainingSources(gunzipSync(labelled).toString().split("\n").filter(Boolean), inputs, resources);
    }
    const schedule: Schedule = { ...(round === 0 ? FIRST_ROUND : LATER_ROUNDS), epochs, seed: seed + round };
    step = digest([step, schedule]);
    const label = round === 0 ? "Training" : `Self-training round ${round}`;
    await trainRound(learner, [...gold, ...extra], schedule, join(work, `${round}-${step}.checkpoint`), label, quiet);
    pack = await cached(
      join(work, `${round}-${digest([step, card, options.glosses ?? false, inputs.heldOut])}.pack`),
      () =>
        assemble(networkContents(shape, learner.parameters.tensors, vectors, [...train, ...treebank]), inputs, card, {
          vectors,
          seed,
          log,
        }),
    );
  }
  await learner.close();
  writeAtomically(out, pack);
  log(`Wrote ${out}, ${(pack.length / 1e6).toFixed(1)} MB`);
}
