import type { CorpusSentence, ModelCard } from "../../../src/base/types.ts";
import { Analyzer } from "../../../src/labeling/analyzer.ts";
import { MODEL_KIND, openLabeler } from "../../../src/labeling/open.ts";
import { mergeContents, Pack, type PackContents, writePack } from "../../../src/model/pack.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { DEFAULT_MIXTURE, type Mixture, type RolesMeta } from "../../../src/roles/mixture.ts";
import { host } from "../../../src/runtime/node.ts";
import { classifierSentences } from "../classifiers/corpus.ts";
import { trainClassifiers } from "../classifiers/train.ts";
import { tally } from "../network/inventory.ts";
import { measure } from "./figures.ts";
import type { HeldOut, Inputs } from "./inputs.ts";
import { type Setting, settingsOf } from "./settings.ts";
import { type Case, casesOf, tuneMixture } from "./tuning.ts";

const FIRST_SENTENCES = 1000;
const BARE_MINIMUM = 50;
const BARE_SHARE = 0.98;

/** Common senses that all but never take an argument. */
function bareSenses(train: CorpusSentence[]): string[] {
  const frames = train.flatMap((sentence) => sentence.frames ?? []);
  const bare = tally(frames.filter((frame) => frame.arguments.length === 0).map(({ sense }) => sense));
  const counts = [...tally(frames.map(({ sense }) => sense))];
  return counts
    .filter(([sense, count]) => count >= BARE_MINIMUM && (bare.get(sense) ?? 0) >= BARE_SHARE * count)
    .map(([sense]) => sense);
}

export interface AssemblyOptions {
  vectors: WordVectors;
  seed: number;
  log: (message: string) => void;
}

async function tunedMixtures(pack: Uint8Array, heldOut: HeldOut[]): Promise<RolesMeta["mixtures"]> {
  const analyzer = await Analyzer.open(new Pack(pack, MODEL_KIND), host);
  const tuned = async (setting: Setting): Promise<Mixture> => {
    const sets = heldOut.filter(({ sentences }) => settingsOf(sentences).includes(setting));
    const cases: Case[][] = [];
    for (const { sentences } of sets) cases.push(await casesOf(analyzer, sentences, setting));
    return tuneMixture(cases.flat());
  };
  return { given: await tuned("trees"), predicted: await tuned("tokens") };
}

/** Makes a pack of a trained network: trains the classifiers, tunes how the two are mixed, and measures the result for its card. */
export async function assemble(
  network: PackContents,
  inputs: Inputs,
  card: ModelCard,
  { vectors, seed, log }: AssemblyOptions,
): Promise<Uint8Array> {
  const { train, heldOut, lexicon } = inputs;
  const roles: RolesMeta = {
    mixtures: { given: DEFAULT_MIXTURE, predicted: DEFAULT_MIXTURE },
    bareSenses: bareSenses(train),
  };
  const meta = { roles, card };
  const write = (classifiers: PackContents): Uint8Array =>
    writePack(MODEL_KIND, mergeContents(inputs.lexiconContents, network, classifiers, { meta, sections: {} }));

  // The classifiers learn from the parser's trees too, and a labeler that parses needs classifiers to open.
  log("Parsing the training data for the classifiers");
  const first = await trainClassifiers({ sentences: train.slice(0, FIRST_SENTENCES), lexicon, vectors, seed });
  const sentences = await classifierSentences(await openLabeler(write(first), host), inputs);
  const classifiers = await trainClassifiers({ sentences, lexicon, vectors, seed, onProgress: log });

  log("Tuning and measuring on the held-out data");
  roles.mixtures = await tunedMixtures(write(classifiers), heldOut);
  meta.card = { ...card, figures: await measure(await openLabeler(write(classifiers), host), heldOut, train) };
  for (const [set, figures] of Object.entries(meta.card.figures)) {
    log(
      `${set}: ${Object.entries(figures)
        .map(([name, f1]) => `${name} ${f1.toFixed(1)}`)
        .join(", ")}`,
    );
  }
  return write(classifiers);
}
