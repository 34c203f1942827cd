import type { CorpusSentence, CorpusToken } from "../../../src/base/types.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { plainForm } from "../../../src/model/word-vectors.ts";
import { lemmaRule } from "../../../src/syntax/lemma-rules.ts";

export type NetworkSizes = Omit<
  NetworkShape,
  "vectorWidth" | "senseCount" | "senseRows" | "tags" | "lemmaRules" | "relations" | "roles"
>;

const DEFAULT_SIZES = {
  spellingRows: 16384,
  spellingWidth: 48,
  hidden: 128,
  layers: 3,
  arcWidth: 128,
  relationWidth: 96,
  senseWidth: 48,
  factualWidth: 32,
  pairRows: 8192,
  pairWidth: 128,
  roleLayers: 1,
};

/** The shapes of the bundled models. */
export const SIZES = {
  small: {
    ...DEFAULT_SIZES,
    spellingRows: 8192,
    spellingWidth: 32,
    hidden: 48,
    layers: 2,
    tagsOnTop: true,
    arcWidth: 48,
    relationWidth: 32,
    senseWidth: 32,
    pairRows: 4096,
    pairWidth: 40,
  },
  default: DEFAULT_SIZES,
  large: {
    ...DEFAULT_SIZES,
    mix: { layers: 4, width: 288 },
    spellingWidth: 32,
    hidden: 160,
    layers: 2,
    arcWidth: 160,
    senseWidth: 96,
    factualWidth: 64,
    pairWidth: 160,
  },
} satisfies Record<string, NetworkSizes>;

const SHARED_SENSE_ROWS = 4096;

export const tagOf = ({ upos = "_", xpos = "_" }: CorpusToken): string => `${upos} ${xpos}`;

export const ruleOf = ({ text, lemma = text }: CorpusToken): string => lemmaRule(plainForm(text), plainForm(lemma));

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The commonest labels, at most `limit`, without those too rare to learn. */
function commonest(labels: string[], limit: number): string[] {
  const minimum = Math.min(4, labels.length / 20_000);
  const ranked = [...tally(labels)].filter(([, count]) => count >= minimum).sort((a, b) => b[1] - a[1]);
  return ranked.slice(0, limit).map(([label]) => label);
}

/** Takes the label sets from the corpus, so that any treebank's tags, relations and roles can be learned. */
export function networkShape(
  corpus: CorpusSentence[],
  sizes: NetworkSizes,
  vectorWidth: number,
  senseCount: number,
): NetworkShape {
  const tokens = corpus.flatMap((sentence) => sentence.tokens).filter((token) => token.deprel !== undefined);
  const roles = corpus.flatMap(({ frames = [] }) => frames.flatMap((frame) => frame.arguments.map(({ role }) => role)));
  return {
    ...sizes,
    vectorWidth,
    senseCount,
    senseRows: senseCount + SHARED_SENSE_ROWS,
    tags: commonest(tokens.map(tagOf), 112),
    lemmaRules: commonest(tokens.map(ruleOf), 64),
    relations: commonest(
      tokens.map((token) => token.deprel as string),
      96,
    ),
    roles: commonest(roles, 64),
  };
}
