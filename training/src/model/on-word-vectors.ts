import { seededRandom } from "../../../src/base/random.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { Teacher } from "../distil/teacher.ts";
import { sampleText } from "../distil/text.ts";
import { roughen } from "../english/roughen.ts";
import { isRewritable } from "../english/variants.ts";
import type { Schedule } from "../network/epochs.ts";
import { SIZES } from "../network/inventory.ts";
import { Learner } from "../network/learner.ts";
import { countWords, type TrainingSentence } from "../network/sentences.ts";
import { withWeights } from "../pack/weights.ts";
import { digest } from "../steps.ts";
import { assemble } from "./assemble.ts";
import { newBlueprint } from "./blueprint.ts";
import type { Inputs } from "./inputs.ts";
import { trainRound } from "./round.ts";
import { isEnglish, logOf, type Part, sourcesOf } from "./run.ts";
import { goldParts, type Run, sized, type TrainOptions } from "./training-run.ts";
import { tableSource } from "./vector-sources.ts";
import { wordTable } from "./word-table.ts";

const FIRST_ROUND = { rate: 4e-3, dropout: 0.25, updateWords: 1300 };
/** With fresh text in every epoch there is less to overfit, so less dropout is needed. */
const LATER_ROUNDS = { rate: 2e-3, dropout: 0.2, updateWords: 1300 };
const ROUNDS = [16];
const ROUND_WORDS = 1_800_000;
/** The share of each source that an epoch takes. */
const SHARES = { examples: 0.3, text: 0.12 };

/** The examples and a sample of the unlabeled text, labelled by the model so far, which is better than its network alone. */
async function selfLabelled(pack: Uint8Array, inputs: Inputs, options: TrainOptions, round: number): Promise<Part[]> {
  const random = seededRandom(options.seed + round);
  const text = (
    await sampleText(
      options.unlabeled ?? [],
      options.roundWords ?? ROUND_WORDS,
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

export async function onWordVectors(run: Run): Promise<Uint8Array> {
  const { inputs, options, steps, examples, card, text } = run;
  const { seed, quiet, language } = options;
  const source = tableSource(await wordTable(inputs, { ...options, work: steps.folder }));
  const blueprint = newBlueprint(inputs, source, sized(SIZES.default, options), language);
  const learner = await Learner.open(blueprint, options.threads);
  learner.parameters.initialize(seededRandom(seed));
  let pack: Uint8Array = new Uint8Array();
  let step = digest([blueprint.contents.meta]);
  const rounds = text.length > 0 ? (options.rounds ?? ROUNDS) : [];
  for (const [round, epochs] of [options.epochs, ...rounds].entries()) {
    let extra: Part[] = [{ sentences: examples, share: SHARES.examples }];
    if (round > 0) {
      step = digest([step, options.roundWords ?? ROUND_WORDS]);
      extra = await steps.run("Labeling text", step, () => selfLabelled(pack, inputs, options, round));
    }
    const schedule: Schedule = { ...(round === 0 ? FIRST_ROUND : LATER_ROUNDS), epochs, seed: seed + round };
    step = digest([step, schedule]);
    const label = round === 0 ? "Training" : `Self-training round ${round}`;
    const sources = await sourcesOf([...goldParts(run), ...extra], blueprint);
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
