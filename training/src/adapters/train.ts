import { seededRandom } from "../../../src/base/random.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { mergeContents, Pack, type PackContents } from "../../../src/model/pack.ts";
import { encoderOf, standardizerOf } from "../../../src/model/pretrained/model.ts";
import { quantizeRows } from "../../../src/model/quantize.ts";
import { checkedFolder } from "../../../src/pretrained/open.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import { blueprintOf } from "../model/blueprint.ts";
import { trainRound } from "../model/round.ts";
import { type Part, sourcesOf } from "../model/run.ts";
import type { EncodingOptions, VectorSource } from "../model/vector-sources.ts";
import type { Schedule } from "../network/epochs.ts";
import { Learner } from "../network/learner.ts";
import { readWeights, withWeights, writeModel } from "../pack/weights.ts";
import { digest, type Steps } from "../steps.ts";
import { Adapters } from "./adapters.ts";
import { ADAPTER_SCALE } from "./layers.ts";

const isAdapter = ([name]: [string, Values]): boolean => /\.(up|down)\.weights$/.test(name);

/** The adapters among the tensors, as `encoderOf` reads them. */
export function adapterContents(tensors: Record<string, Values>): PackContents {
  const sections: PackContents["sections"] = {};
  for (const [name, { data, dims }] of Object.entries(tensors).filter(isAdapter)) {
    const { values, scales } = quantizeRows(data, dims[1]);
    const factor = name.endsWith(".down.weights") ? ADAPTER_SCALE : 1;
    sections[`adapters.${name}`] = values;
    sections[`adapters.${name.replace(/weights$/, "scales")}`] = scales.map((scale) => factor * scale);
  }
  return { meta: {}, sections };
}

/** Trains a model on a frozen encoder further, together with adapters in that encoder. Gives its contents and its new vectors. */
export async function trainAdapters(
  bytes: Uint8Array,
  parts: readonly Part[],
  schedule: Schedule,
  steps: Steps,
  options: EncodingOptions,
): Promise<{ contents: PackContents; source: VectorSource }> {
  const { encoder, work, threads, quiet } = options;
  const pack = new Pack(bytes, MODEL_KIND);
  const spec = encoderOf(pack);
  const adapters = await Adapters.open(await checkedFolder(spec, { encoder }), spec, standardizerOf(pack), work);
  const blueprint = await blueprintOf(pack, options);
  const sources = await sourcesOf(
    parts.map(({ sentences, share }) => ({
      sentences: sentences.filter((sentence) => adapters.fits(sentence)),
      share,
    })),
    { ...blueprint, source: { ...blueprint.source, prepare: (sentences) => adapters.prepare(sentences, quiet) } },
  );
  const learner = await Learner.open({ ...blueprint, adapters }, threads);
  const { tensors } = learner.parameters;
  learner.parameters.initialize(seededRandom(schedule.seed));
  readWeights(pack, tensors);
  const label = "Training the adapters";
  await trainRound(learner, sources, schedule, steps.path(label, [digest([bytes]), schedule]), label, quiet);

  const network = Object.fromEntries(Object.entries(tensors).filter((entry) => !isAdapter(entry)));
  const contents = mergeContents(withWeights(blueprint, network), adapterContents(tensors));
  await Promise.all([learner.close(), adapters.close()]);
  return { contents, source: (await blueprintOf(new Pack(writeModel(contents), MODEL_KIND), options)).source };
}
