import { basename } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom } from "../../../src/base/random.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { trainAdapters } from "../adapters/train.ts";
import { Teacher } from "../distil/teacher.ts";
import { sampleText } from "../distil/text.ts";
import { listFiles } from "../embeddings/text.ts";
import { roughen } from "../english/roughen.ts";
import { isRewritable } from "../english/variants.ts";
import { writeAtomically } from "../files.ts";
import type { Schedule } from "../network/epochs.ts";
import { type NetworkSizes, SIZES } from "../network/inventory.ts";
import { Learner } from "../network/learner.ts";
import { countWords, type TrainingSentence } from "../network/sentences.ts";
import { withWeights } from "../pack/weights.ts";
import { digest, Steps } from "../steps.ts";
import { assemble } from "./assemble.ts";
import { type Blueprint, newBlueprint } from "./blueprint.ts";
import { newCard } from "./card.ts";
import { encodedExamples, type Inputs, readInputs } from "./inputs.ts";
import { trainRound } from "./round.ts";
import { goldVariants, isEnglish, logOf, type Part, type RunOptions, sourcesOf, workFolder } from "./run.ts";
import { cachedSource, openNamedEncoder, tableSource } from "./vector-sources.ts";
import { wordTable } from "./word-table.ts";

export interface TrainOptions extends RunOptions {
  unlabeled?: string[];
  /** A pretrained encoder's name on the hub, or its folder. */
  encoder?: string;
  epochs: number;
  /** Further epochs, in which the encoder's top layers learn too. */
  adapterEpochs?: number;
  /** The epochs of each round of self-training. */
  rounds: number[];
  roundWords: number;
  hidden?: number;
}

const FIRST_ROUND = { rate: 4e-3, dropout: 0.25, updateWords: 1300 };
/** With fresh text in every epoch there is less to overfit, so less dropout is needed. */
const LATER_ROUNDS = { rate: 2e-3, dropout: 0.2, updateWords: 1300 };
const ON_ENCODER = { rate: 4e-3, dropout: 0.2, updateWords: 2000 };
const WITH_ADAPTERS = { rate: 1.5e-3, dropout: 0.2, updateWords: 1200 };
/** The share of each source that an epoch takes; of the training files it takes all. */
const SHARES = { treebank: 0.34, variants: 0.5, examples: 0.3, text: 0.12 };
/** An encoder already knows the examples' words, so they teach it more about rare senses than they teach a table. */
const ENCODED_EXAMPLES_SHARE = 0.5;

async function blueprintFor(inputs: Inputs, options: TrainOptions, work: string, steps: Steps): Promise<Blueprint> {
  const sized = (sizes: NetworkSizes): NetworkSizes => ({
    ...sizes,
    hidden: options.hidden ?? sizes.hidden,
    factualWidth: options.factuality ? sizes.factualWidth : undefined,
  });
  if (options.encoder === undefined) {
    const source = tableSource(await wordTable(inputs, { ...options, work: steps.folder }));
    return newBlueprint(inputs, source, sized(SIZES.default), options.language);
  }
  const { encoder, spec } = await openNamedEncoder(options.encoder, { ...options, work });
  const source = await cachedSource(encoder, spec, inputs.train, { ...options, work });
  const mix = { ...SIZES.large.mix, layers: spec.layers.length };
  return newBlueprint(inputs, source, sized({ ...SIZES.large, mix }), options.language);
}

/** The examples and a sample of the unlabeled text, labelled by the model so far, which is better than its network alone. */
async function selfLabelled(pack: Uint8Array, inputs: Inputs, options: TrainOptions, round: number): Promise<Part[]> {
  const random = seededRandom(options.seed + round);
  const text = (
    await sampleText(
      options.unlabeled ?? [],
      options.roundWords,
      inputs.heldOut.flatMap(({ sentences }) => sentences),
      options.language,
      random,
    )
  ).flat();
  const teacher = await Teacher.open(pack, { soft: false });
  const progress = new Progress("Labeling", { total: countWords(text), unit: "words", quiet: options.quiet });
  const rough = (sentence: TrainingSentence): TrainingSentence =>
    isEnglish(options.language) && isRewritable(sentence) ? roughen(sentence, random) : sentence;
  const parts = [
    { sentences: await teacher.label(inputs.examples), share: SHARES.examples },
    { sentences: (await teacher.label(text, (done) => progress.update(done))).map(rough), share: SHARES.text },
  ];
  progress.finish();
  teacher.dispose();
  return parts;
}

/**
 * Trains a model and writes its pack. Each step's result is kept in the work folder under a digest of all that it
 * depends on, so the same command resumes an interrupted run, and a changed one redoes only what it must.
 */
export async function train(files: string[], options: TrainOptions): Promise<void> {
  const { out, seed, quiet, encoder } = options;
  const work = workFolder(options);
  const log = logOf(options);
  const text = listFiles(options.unlabeled ?? []);
  if (encoder !== undefined && text.length > 0) {
    throw new SrlError(
      "option_invalid",
      "a model on an encoder needs no --unlabeled text: give that to `srl-train distil`",
    );
  }
  if (encoder === undefined && options.adapterEpochs) {
    throw new SrlError("option_invalid", "--adapter-epochs trains a pretrained encoder: name one with --encoder");
  }
  const inputs = await readInputs(files, options);
  const { train, treebank } = inputs;
  const examples = encoder ? encodedExamples(inputs) : inputs.examples;
  const sizes = [...text, ...listFiles(inputs.vectorFiles)].map(({ path, bytes }) => [basename(path), bytes]);
  const steps = new Steps(work, [seed, sizes, ...train, ...treebank, ...examples], log);

  const blueprint = await blueprintFor(inputs, options, work, steps);
  const learner = await Learner.open(blueprint, options.threads);
  learner.parameters.initialize(seededRandom(seed));
  const gold: Part[] = [
    { sentences: train, share: 1 },
    { sentences: treebank, share: SHARES.treebank },
    { sentences: goldVariants(inputs, options), share: SHARES.variants },
  ];
  const card = newCard(basename(out, ".pack"), files, { ...options, hasText: text.length > 0 });

  let pack: Uint8Array = new Uint8Array();
  let step = digest([blueprint.contents.meta]);
  for (const [round, epochs] of [options.epochs, ...(text.length > 0 ? options.rounds : [])].entries()) {
    let extra: Part[] = [{ sentences: examples, share: encoder ? ENCODED_EXAMPLES_SHARE : SHARES.examples }];
    if (round > 0) {
      step = digest([step, options.roundWords]);
      extra = await steps.run("Labeling text", step, () => selfLabelled(pack, inputs, options, round));
    }
    const first = encoder ? ON_ENCODER : FIRST_ROUND;
    const schedule: Schedule = { ...(round === 0 ? first : LATER_ROUNDS), epochs, seed: seed + round };
    step = digest([step, schedule]);
    const label = round === 0 ? "Training" : `Self-training round ${round}`;
    await trainRound(
      learner,
      await sourcesOf([...gold, ...extra], blueprint),
      schedule,
      steps.path(label, step),
      label,
      quiet,
    );
    pack = await steps.run("Making the pack", [step, card, options.glosses ?? false, inputs.heldOut], () =>
      assemble(withWeights(blueprint, learner.parameters.tensors), inputs, card, {
        source: blueprint.source,
        classifiers: true,
        seed,
        log,
      }),
    );
  }
  await learner.close();
  if (options.adapterEpochs) {
    const parts = [...gold, { sentences: examples, share: ENCODED_EXAMPLES_SHARE }];
    const schedule: Schedule = { ...WITH_ADAPTERS, epochs: options.adapterEpochs, seed };
    const adapted = await trainAdapters(pack, parts, schedule, steps, { ...options, work });
    pack = await assemble(adapted.contents, inputs, card, { source: adapted.source, classifiers: false, seed, log });
  }
  writeAtomically(out, pack);
  log(`Wrote ${out}, ${(pack.length / 1e6).toFixed(1)} MB`);
}
