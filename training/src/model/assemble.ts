import type { ModelCard } from "../../../src/base/types.ts";
import { openLabeler } from "../../../src/labeling/open.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { mergeContents, type PackContents } from "../../../src/model/pack.ts";
import type { RolesMeta } from "../../../src/roles/mixture.ts";
import { classifierSentences, reparse } from "../classifiers/corpus.ts";
import { trainClassifiers } from "../classifiers/train.ts";
import { writeModel } from "../pack/weights.ts";
import { prototypeContents } from "../prototypes/prototypes.ts";
import { measure } from "./figures.ts";
import type { Inputs } from "./inputs.ts";
import { tunedMixtures } from "./tuning.ts";
import type { VectorSource } from "./vector-sources.ts";

export interface AssemblyOptions {
  source: VectorSource;
  /** Whether to train the feature classifiers, which need a table of word vectors. */
  classifiers: boolean;
  seed: number;
  log: (message: string) => void;
}

/** Makes a pack of a trained network: trains the classifiers or the prototypes, tunes how the scores are mixed, and measures the result for its card. */
export async function assemble(
  network: PackContents,
  inputs: Inputs,
  card: ModelCard,
  { source, classifiers, seed, log }: AssemblyOptions,
): Promise<Uint8Array> {
  const { train, examples, heldOut, lexicon } = inputs;
  const { host, table: vectors } = source;
  let contents = mergeContents(network, { meta: { card }, sections: {} });
  if (classifiers && vectors) {
    log("Parsing the training data for the classifiers");
    const sentences = await classifierSentences(await openLabeler(writeModel(contents), host), inputs);
    contents = mergeContents(contents, await trainClassifiers({ sentences, lexicon, vectors, seed, onProgress: log }));
  }
  if (source.architecture === "pretrained-1") {
    log("Finding the prototypes of senses and roles");
    await source.prepare([...train, ...examples]);
    const parsed = await reparse(await openLabeler(writeModel(contents), host), examples);
    const shape = contents.meta.network as NetworkShape;
    contents = mergeContents(contents, await prototypeContents([...train, ...parsed], { shape, lexicon, source }));
  }

  log("Tuning and measuring on the held-out data");
  await source.prepare(heldOut.flatMap(({ sentences }) => sentences));
  const mixtures = await tunedMixtures(writeModel(contents), heldOut, host);
  contents.meta.roles = { ...(contents.meta.roles as RolesMeta), mixtures };
  const figures = await measure(await openLabeler(writeModel(contents), host), heldOut, train);
  contents.meta.card = { ...card, figures };
  for (const [set, scores] of Object.entries(figures)) {
    const list = Object.entries(scores).map(([name, f1]) => `${name} ${f1.toFixed(1)}`);
    log(`${set}: ${list.join(", ")}`);
  }
  return writeModel(contents);
}
