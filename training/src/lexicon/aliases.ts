import { chunksOf } from "../../../src/base/chunks.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import { Pack, stringSection } from "../../../src/model/pack.ts";
import { vectorKey } from "../../../src/model/word-vectors.ts";
import { createLabeler } from "../../../src/runtime/node.ts";
import type { NamedPack } from "../model/named-pack.ts";
import { wordsOf } from "../network/sentences.ts";
import { writeModel } from "../pack/weights.ts";

const SENTENCES_PER_CALL = 200;

/** A copy of the pack whose lexicon offers each of the sentences' senses for its word. A sense that is not offered cannot be learned. */
export async function addAliases(
  { bytes, pack }: NamedPack,
  sentences: readonly CorpusSentence[],
  { encoder }: { encoder?: string },
): Promise<Pack> {
  const lexicon = Lexicon.fromPack(pack);
  const lines = pack.strings("lexicon.aliasSenses");
  const aliases = new Map(pack.strings("lexicon.aliases").map((alias, i) => [alias, new Set(lines[i].split(" "))]));
  const labeler = await createLabeler({ model: bytes, encoder });
  for (const batch of chunksOf(sentences, () => 1, SENTENCES_PER_CALL)) {
    const parsed = await labeler.parse({ sentences: batch.map((sentence) => ({ tokens: wordsOf(sentence) })) });
    for (const [s, { tokens }] of parsed.entries()) {
      for (const { predicate, sense } of batch[s].frames ?? []) {
        const index = lexicon.indexOf(sense);
        if (index < 0 || lexicon.candidates(tokens, predicate).includes(sense)) continue;
        const form = vectorKey(tokens[predicate].text);
        aliases.set(form, (aliases.get(form) ?? new Set<string>()).add(`${index}c`));
      }
    }
  }
  labeler.dispose();
  const sections = {
    "lexicon.aliases": stringSection([...aliases.keys()]),
    "lexicon.aliasSenses": stringSection([...aliases.values()].map((senses) => [...senses].join(" "))),
  };
  return new Pack(writeModel(pack, { meta: {}, sections }), MODEL_KIND, pack.label);
}
