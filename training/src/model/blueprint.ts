import type { CorpusSentence } from "../../../src/base/types.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import { type ArchitectureName, architectureOf, languageCodeOf } from "../../../src/model/architectures.ts";
import { splitPairOutput } from "../../../src/model/bilstm/format-1.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { mergeContents, type Pack, type PackContents } from "../../../src/model/pack.ts";
import { encoderOf, standardizerOf } from "../../../src/model/pretrained/model.ts";
import { WordVectors } from "../../../src/model/word-vectors.ts";
import { openEncoder } from "../../../src/pretrained/open.ts";
import { DEFAULT_MIXTURE, type RolesMeta } from "../../../src/roles/mixture.ts";
import { DEFAULT_POLICY } from "../../../src/roles/policy.ts";
import type { Resources } from "../network/instances.ts";
import { type NetworkSizes, networkShape, tally } from "../network/inventory.ts";
import { lemmaContents } from "../pack/lemma-contents.ts";
import type { Inputs } from "./inputs.ts";
import { cachedSource, type EncodingOptions, tableSource, type VectorSource } from "./vector-sources.ts";

/** All of a model but its network's weights. */
export interface Blueprint extends Resources {
  source: VectorSource;
  /** The rest of its pack. */
  contents: PackContents;
}

const BARE_MINIMUM = 50;
const BARE_SHARE = 0.98;

/** Common senses that all but never take an argument. */
function bareSensesIn(train: CorpusSentence[]): string[] {
  const frames = train.flatMap((sentence) => sentence.frames ?? []);
  const bare = tally(frames.filter((frame) => frame.arguments.length === 0).map(({ sense }) => sense));
  const counts = [...tally(frames.map(({ sense }) => sense))];
  return counts
    .filter(([sense, count]) => count >= BARE_MINIMUM && (bare.get(sense) ?? 0) >= BARE_SHARE * count)
    .map(([sense]) => sense);
}

/** A new model's, with the labels of its training data. */
export function newBlueprint(inputs: Inputs, source: VectorSource, sizes: NetworkSizes, language: string): Blueprint {
  const { train, treebank, lexicon } = inputs;
  const shape = networkShape(train, sizes, source.width, lexicon.senses.length);
  const roles: RolesMeta = {
    mixtures: { given: DEFAULT_MIXTURE, predicted: DEFAULT_MIXTURE },
    bareSenses: bareSensesIn(train),
    policy: DEFAULT_POLICY,
  };
  const meta = { architecture: source.architecture, language, network: shape, roles };
  const lemmas = lemmaContents([...train, ...treebank], shape, language);
  const contents = mergeContents({ meta, sections: {} }, inputs.lexiconContents, lemmas, source.contents);
  return { shape, lexicon, bareSenses: roles.bareSenses, vectorsOf: source.vectorsOf, source, contents };
}

/** Under the present architecture's names, whatever the pack's format. */
export const weightsOf = (pack: Pack): Pack => (architectureOf(pack) === "bilstm-1" ? splitPairOutput(pack) : pack);

/** A finished model's, to train it further. */
export async function blueprintOf(pack: Pack, options: EncodingOptions): Promise<Blueprint> {
  let source: VectorSource;
  if ((architectureOf(pack) as ArchitectureName) === "pretrained-1") {
    const spec = encoderOf(pack);
    source = await cachedSource(
      await openEncoder(spec, { encoder: options.encoder }),
      spec,
      standardizerOf(pack),
      options,
    );
  } else {
    source = tableSource(WordVectors.fromPack(pack));
  }
  const sections = Object.entries(pack.sections).filter(([name]) => !name.startsWith("network."));
  return {
    shape: pack.value<NetworkShape>("network"),
    lexicon: Lexicon.fromPack(pack),
    bareSenses: pack.value<RolesMeta>("roles").bareSenses,
    vectorsOf: source.vectorsOf,
    source,
    contents: {
      // The classifiers do not learn with the network, so where it is sure they must not outvote it.
      meta: {
        ...pack.meta,
        roles: { policy: DEFAULT_POLICY, ...pack.value<RolesMeta>("roles") },
        architecture: source.architecture,
        language: languageCodeOf(pack),
      },
      sections: Object.fromEntries(sections),
    },
  };
}
