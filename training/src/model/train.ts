import { basename } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom } from "../../../src/base/random.ts";
import type { ModelCard } from "../../../src/base/types.ts";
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
import { newBlueprint } from "./blueprint.ts";
import { newCard } from "./card.ts";
import { encodedExamples, type Inputs, readInputs } from "./inputs.ts";
import { trainMembers } from "./members.ts";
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
  /** How many networks are trained on the encoder, whose scores are averaged. */
  members?: number;
  /** The epochs of each round of self-training. */
  rounds: number[];
  roundWords: number;
  hidden?: number;
}

const FIRST_ROUND = { rate: 4e-3, dropout: 0.25, updateWords: 1300 };
/** With fresh text in every epoch there is less to overfit, so less dropout is needed. */
const LATER_ROUNDS = { rate: 2e-3, dropout: 0.2, updateWords: 1300 };
/** Most senses occur in a few sentences, so their rows take longer steps. */
const ON_ENCODER = { rate: 4e-3, paces: { sense: 3 }, dropout: 0.2, updateWords: 2000 };
const WITH_ADAPTERS = { rate: 1.5e-3, dropout: 0.2, updateWords: 1200 };
/** The share of each source that an epoch takes; of the training files it takes all. */
const SHARES = { treebank: 0.34, variants: 0.5, examples: 0.3, text: 0.12 };
/** An encoder already knows the examples' words, so they teach it more about rare senses than they teach a table. */
const ENCODED_EXAMPLES_SHARE = 0.5;

/** What both kinds of model are trained from. */
interface Run {
  inputs: Inputs;
  options: TrainOptions;
  work: string;
  steps: Steps;
  /** All the labeled data but the lexicon's examples. */
  gold: Part[];
  examples: readonly TrainingSentence[];
  card: ModelCard;
  hasText: boolean;
}

const sized = (sizes: NetworkSizes, { hidden = sizes.hidden, factuality }: TrainOptions): NetworkSizes => ({
  ...sizes,
  hidden,
  factualWidth: factuality ? sizes.factualWidth : undefined,
});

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

async function onWordVectors({ inputs, options, steps, gold, examples, card, hasText }: Run): Promise<Uint8Array> {
  const { seed, quiet, language } = options;
  const source = tableSource(await wordTable(inputs, { ...options, work: steps.folder }));
  const blueprint = newBlueprint(inputs, source, sized(SIZES.default, options), language);
  const learner = await Learner.open(blueprint, options.threads);
  learner.parameters.initialize(seededRandom(seed));
  let pack: Uint8Array = new Uint8Array();
  let step = digest([blueprint.contents.meta]);
  const rounds = hasText ? options.rounds : [];
  for (const [round, epochs] of [options.epochs, ...rounds].entries()) {
    let extra: Part[] = [{ sentences: examples, share: SHARES.examples }];
    if (round > 0) {
      step = digest([step, options.roundWords]);
      extra = await steps.run("Labeling text", step, () => selfLabelled(pack, inputs, options, round));
    }
    const schedule: Schedule = { ...(round === 0 ? FIRST_ROUND : LATER_ROUNDS), epochs, seed: seed + round };
    step = digest([step, schedule]);
    const label = round === 0 ? "Training" : `Self-training round ${round}`;
    const sources = await sourcesOf([...gold, ...extra], blueprint);
    await trainRound(learner, sources, schedule, steps.path(label, step), label, quiet);
    pack = await steps.run("Making the pack", [step, card, options.glosses ?? false, inputs.heldOut], () =>
      assemble(withWeights(blueprint, learner.parameters.tensors), inputs, card, {
        source,
        classifiers: true,
        seed,
        log: logOf(options),
      }),
    );
  }
  await learner.close();
  return pack;
}

async function onEncoder(
  name: string,
  { inputs, options, work, steps, gold, examples, card }: Run,
): Promise<Uint8Array> {
  const { seed, quiet, threads, epochs, adapterEpochs, members = 1 } = options;
  const { encoder, spec } = await openNamedEncoder(name, { ...options, work });
  const source = await cachedSource(encoder, spec, inputs.train, { ...options, work });
  const sizes = sized({ ...SIZES.large, mix: { ...SIZES.large.mix, layers: spec.layers.length } }, options);
  const blueprint = newBlueprint(inputs, source, members > 1 ? { ...sizes, members } : sizes, options.language);
  const parts = [...gold, { sentences: examples, share: ENCODED_EXAMPLES_SHARE }];
  const step = digest([sizes, spec, options.language, blueprint.lexicon.senses]);
  const weights = await trainMembers(blueprint, { label: "Training", threads }, async (learner, member, label) => {
    const schedule: Schedule = { ...ON_ENCODER, epochs, seed: seed + member };
    learner.parameters.initialize(seededRandom(schedule.seed));
    // Named without the count of members, so that a run with more of them trains only the new ones.
    const path = steps.path("Training", [step, schedule]);
    await trainRound(learner, await sourcesOf(parts, blueprint), schedule, path, label, quiet);
  });
  const assembly = { classifiers: false, seed, log: logOf(options) };
  const madeOf = [step, epochs, members, ON_ENCODER, card, options.glosses ?? false, inputs.heldOut];
  const pack = await steps.run("Making the pack", madeOf, () =>
    assemble(withWeights(blueprint, weights), inputs, card, { ...assembly, source }),
  );
  if (!adapterEpochs) return pack;
  const schedule: Schedule = { ...WITH_ADAPTERS, epochs: adapterEpochs, seed };
  const adapted = await trainAdapters(pack, parts, schedule, steps, { ...options, work });
  return assemble(adapted.contents, inputs, card, { ...assembly, source: adapted.source });
}

function checkOptions({ encoder, adapterEpochs, members = 1 }: TrainOptions, hasText: boolean): void {
  const refuse = (message: string): never => {
    throw new SrlError("option_invalid", message);
  };
  if (encoder !== undefined) {
    if (hasText) refuse("a model on an encoder needs no --unlabeled text: give that to `srl-train distil`");
    if (adapterEpochs && members > 1) refuse("--members share a frozen encoder, so they cannot have --adapter-epochs");
    return;
  }
  if (adapterEpochs) refuse("--adapter-epochs trains a pretrained encoder: name one with --encoder");
  if (members > 1) refuse("--members share a pretrained encoder: name one with --encoder");
}

/**
 * Trains a model and writes its pack. Each step's result is kept in the work folder under a digest of all that it
 * depends on, so the same command resumes an interrupted run, and a changed one redoes only what it must.
 */
export async function train(files: string[], options: TrainOptions): Promise<void> {
  const { out, seed, encoder } = options;
  const work = workFolder(options);
  const log = logOf(options);
  const text = listFiles(options.unlabeled ?? []);
  const hasText = text.length > 0;
  checkOptions(options, hasText);
  const inputs = await readInputs(files, options);
  const { train, treebank } = inputs;
  const examples = encoder ? encodedExamples(inputs) : inputs.examples;
  const sizes = [...text, ...listFiles(inputs.vectorFiles)].map(({ path, bytes }) => [basename(path), bytes]);
  const steps = new Steps(work, [seed, sizes, ...train, ...treebank, ...examples], log);
  const gold: Part[] = [
    { sentences: train, share: 1 },
    { sentences: treebank, share: SHARES.treebank },
    { sentences: goldVariants(inputs, options), share: SHARES.variants },
  ];
  const card = newCard(basename(out, ".pack"), files, { ...options, hasText });
  const run = { inputs, options, work, steps, gold, examples, card, hasText };
  const pack = await (encoder === undefined ? onWordVectors(run) : onEncoder(encoder, run));
  writeAtomically(out, pack);
  log(`Wrote ${out}, ${(pack.length / 1e6).toFixed(1)} MB`);
}
