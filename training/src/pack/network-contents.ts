import type { CorpusSentence } from "../../../src/base/types.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { mergeContents, type PackContents, stringSection } from "../../../src/model/pack.ts";
import { quantizeRows } from "../../../src/model/quantize.ts";
import { plainForm, type WordVectors } from "../../../src/model/word-vectors.ts";
import { exceptionKey } from "../../../src/syntax/lemmatizer.ts";
import { ruleOf, tally } from "../network/inventory.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import { encoderOnnx } from "./encoder-onnx.ts";
import { IRREGULAR_VERBS } from "./irregular-verbs.ts";

/** Tables are summed over several rows, which averages their rounding away, so they can do with fewer bits. */
const TABLE_LEVELS = 15;
/** The network learns a rule well only if it is among this many of the commonest. */
const SURE_RULES = 12;

/** Irregular verbs, and lemmas that only a rare rule gives, by form and tag. */
function lemmaExceptions(corpus: CorpusSentence[], { lemmaRules }: NetworkShape): string[] {
  const sure = new Set(lemmaRules.slice(0, SURE_RULES));
  const lemmas = new Map<string, string>();
  for (const [form, lemma] of IRREGULAR_VERBS)
    for (const xpos of ["VBD", "VBN"]) lemmas.set(exceptionKey(form, xpos), lemma);
  const tokens = corpus.flatMap((sentence) => sentence.tokens).filter((token) => token.lemma !== undefined);
  const lines = tokens.map((token) => {
    const key = exceptionKey(plainForm(token.text), token.xpos ?? "_");
    return `${key}\t${sure.has(ruleOf(token)) && !lemmas.has(key) ? "" : token.lemma}`;
  });
  // The commonest lemma comes last, and so stays.
  for (const [line] of [...tally(lines)].sort((a, b) => a[1] - b[1]))
    lemmas.set(...(line.split("\t") as [string, string]));
  return [...lemmas].filter(([, lemma]) => lemma).map((entry) => entry.join("\t"));
}

/** The trained network as a pack holds it: quantised weights, word vectors, irregular lemmas and the ONNX encoder. */
export function networkContents(
  shape: NetworkShape,
  tensors: Record<string, Values>,
  vectors: WordVectors,
  corpus: CorpusSentence[],
): PackContents {
  const { sections } = vectors.toContents();
  for (const [name, { data, dims }] of Object.entries(tensors)) {
    if (dims.length === 1) {
      sections[`network.${name}`] = data.slice();
      continue;
    }
    const layer = `network.${name.replace(/\.weights$/, "")}`;
    const { values, scales } = quantizeRows(data, dims[1], name.includes(".") ? 127 : TABLE_LEVELS);
    sections[`${layer}.weights`] = values;
    sections[`${layer}.scales`] = scales;
  }
  sections.lemmas = stringSection(lemmaExceptions(corpus, shape));
  return mergeContents({ meta: { network: shape }, sections }, encoderOnnx(shape, sections));
}
