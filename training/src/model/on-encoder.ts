import { seededRandom } from "../../../src/base/random.ts";
import { trainAdapters } from "../adapters/train.ts";
import { Lessons } from "../distil/lessons.ts";
import { textOfRarePredicates } from "../distil/rare-predicates.ts";
import type { Schedule } from "../network/epochs.ts";
import { SIZES } from "../network/inventory.ts";
import { withWeights } from "../pack/weights.ts";
import { digest } from "../steps.ts";
import { assemble } from "./assemble.ts";
import { type Blueprint, newBlueprint } from "./blueprint.ts";
import { trainMembers } from "./members.ts";
import { trainRound } from "./round.ts";
import { logOf, type Part, sourcesOf } from "./run.ts";
import { goldParts, type Run, sized } from "./training-run.ts";
import { cachedSource, openNamedEncoder } from "./vector-sources.ts";

/** Most senses occur in a few sentences, so their rows take longer steps. */
const FIRST_ROUND = { rate: 4e-3, paces: { sense: 3 }, dropout: 0.2, updateWords: 2000 };
/** These start from random weights too, which does better than a few more epochs from the last ones. */
const LATER_ROUNDS = { ...FIRST_ROUND, dropout: 0.15 };
const WITH_ADAPTERS = { rate: 1.5e-3, dropout: 0.2, updateWords: 1200 };
const ROUNDS = [12];
const ROUND_WORDS = 1_000_000;
/** The share of each source that an epoch takes. An encoder knows the examples' words, so they teach it more than they teach a table. */
const SHARES = { examples: 0.5, text: 0.33 };

interface Round {
  label: string;
  /** All that its result depends on, but for its schedule and the count of members. */
  step: string;
  parts: Part[];
  /** The first member's. Each other has a later seed. */
  schedule: Schedule;
}

/** Trains every member through one round, and makes their pack. */
async function packAfter(
  { label, step, parts, schedule: first }: Round,
  blueprint: Blueprint,
  { inputs, options, steps, card }: Run,
): Promise<Uint8Array> {
  const { seed, quiet, threads, members = 1, glosses = false } = options;
  const weights = await trainMembers(blueprint, { label, threads }, async (learner, member, own) => {
    const schedule = { ...first, seed: first.seed + member };
    learner.parameters.initialize(seededRandom(schedule.seed));
    // Named without the count of members, so that a run with more of them trains only the new ones.
    await trainRound(
      learner,
      await sourcesOf(parts, blueprint),
      schedule,
      steps.path(label, [step, schedule]),
      own,
      quiet,
    );
  });
  const assembly = { source: blueprint.source, classifiers: false, seed, log: logOf(options) };
  return steps.run("Making the pack", [step, first, members, card, glosses, inputs.heldOut], () =>
    assemble(withWeights(blueprint, weights), inputs, card, assembly),
  );
}

/** The labeled data, and what the model so far says of the treebank, the examples and text with rare predicates. */
async function selfLabelled(pack: Uint8Array, { source }: Blueprint, run: Run, seed: number): Promise<Part[]> {
  const { inputs, options, work, steps, examples } = run;
  const { unlabeled = [], roundWords: words = ROUND_WORDS, language, quiet } = options;
  const text = await steps.run("Choosing text", [run.text, words, seed, inputs.heldOut], () =>
    textOfRarePredicates(unlabeled, inputs, { words, language, seed, quiet }),
  );
  // The networks train on these vectors too, so they are kept before the teacher asks for them.
  await source.prepare(text);
  const lessons = new Lessons(pack, steps, { ...options, work });
  const parts = [
    ...goldParts(run, await lessons.on("the treebank", inputs.treebank)),
    { sentences: await lessons.on("the lexicon's examples", examples), share: SHARES.examples },
    { sentences: await lessons.on("text", text), share: SHARES.text },
  ];
  lessons.dispose();
  return parts;
}

export async function onEncoder(name: string, run: Run): Promise<Uint8Array> {
  const { inputs, options, work, steps, examples, card, text } = run;
  const { seed, epochs, adapterEpochs, members = 1, rounds = ROUNDS } = options;
  const { encoder, spec } = await openNamedEncoder(name, { ...options, work });
  const source = await cachedSource(encoder, spec, inputs.train, { ...options, work });
  const sizes = sized({ ...SIZES.large, mix: { ...SIZES.large.mix, layers: spec.layers.length } }, options);
  const blueprint = newBlueprint(inputs, source, members > 1 ? { ...sizes, members } : sizes, options.language);
  const parts = [...goldParts(run), { sentences: examples, share: SHARES.examples }];
  const first: Round = {
    label: "Training",
    step: digest([sizes, spec, options.language, blueprint.lexicon.senses]),
    parts,
    schedule: { ...FIRST_ROUND, epochs, seed },
  };
  let pack = await packAfter(first, blueprint, run);
  for (const [i, epochs] of (text.length > 0 ? rounds : []).entries()) {
    const round: Round = {
      label: `Self-training round ${i + 1}`,
      step: digest([pack, text, options.roundWords ?? ROUND_WORDS]),
      parts: await selfLabelled(pack, blueprint, run, seed + i),
      schedule: { ...LATER_ROUNDS, epochs, seed: seed + (i + 1) * members },
    };
    pack = await packAfter(round, blueprint, run);
  }
  if (!adapterEpochs) return pack;
  const schedule: Schedule = { ...WITH_ADAPTERS, epochs: adapterEpochs, seed };
  const adapted = await trainAdapters(pack, parts, schedule, steps, { ...options, work });
  return assemble(adapted.contents, inputs, card, {
    source: adapted.source,
    classifiers: false,
    seed,
    log: logOf(options),
  });
}
