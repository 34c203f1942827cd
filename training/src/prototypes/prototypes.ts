import type { CorpusSentence, Word } from "../../../src/base/types.ts";
import type { Lexicon } from "../../../src/lexicon/lexicon.ts";
import type { Pack, PackContents } from "../../../src/model/pack.ts";
import { type PrototypeKind, PrototypeSpace } from "../../../src/model/pretrained/prototype-space.ts";
import { argumentWords, type PrototypeWeights, roleKey } from "../../../src/model/pretrained/prototypes.ts";
import { dequantizeRows, type QuantizedRows, quantizeRows } from "../../../src/model/quantize.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import type { Blueprint } from "../model/blueprint.ts";
import { tally } from "../network/inventory.ts";
import { type TrainingSentence, wordsOf } from "../network/sentences.ts";
import { fitSpace } from "./space.ts";

const WEIGHTS: PrototypeWeights = { senseNetwork: 0.4, sense: 14, role: 4, usualRole: 0.3 };
const DIMENSIONS = { senses: 128, roles: 64 };
/** Five bits a number, which compress well. */
const LEVELS = 15;

/** One use of a sense or of a sense's role, and the words whose vectors add up to its own. */
interface Use {
  key: number;
  words: number[];
}

function usesIn(
  { tokens, frames = [] }: CorpusSentence,
  lexicon: Lexicon,
  roles: readonly string[],
): Record<PrototypeKind, Use[]> {
  const uses: Record<PrototypeKind, Use[]> = { senses: [], roles: [] };
  const tree = new Tree(tokens as Word[]);
  for (const frame of frames) {
    const sense = lexicon.indexOf(frame.sense);
    if (sense < 0) continue;
    uses.senses.push({ key: sense, words: [frame.predicate] });
    for (const { role, head } of frame.arguments) {
      const column = roles.indexOf(role);
      if (column < 0 || head === undefined) continue;
      uses.roles.push({ key: roleKey(sense, column, roles.length), words: argumentWords(tree, head) });
    }
  }
  return uses;
}

type Model = Pick<Blueprint, "shape" | "lexicon" | "source">;

const widthOf = ({ shape, source }: Model): number => source.width / (shape.mix?.layers ?? 1);

/** Gives the sum of some of the sentence's vectors in the encoder's highest layer, until the next sentence is read. */
function topVectorsOf(sentence: TrainingSentence, model: Model): (words: number[]) => Float32Array {
  const write = model.source.vectorsOf(wordsOf(sentence));
  const layers = new Float32Array(model.source.width);
  const top = layers.subarray(-widthOf(model));
  return (words) => {
    const sum = new Float32Array(top.length);
    for (const word of words) {
      write(word, layers, 0);
      for (let i = 0; i < sum.length; i++) sum[i] += top[i];
    }
    return sum;
  };
}

const rowSections = (name: string, { values, scales }: QuantizedRows): PackContents["sections"] => ({
  [`prototypes.${name}.values`]: values,
  [`prototypes.${name}.scales`]: scales,
});

/** The prototypes of the senses and roles in some labeled sentences, which have trees and which the source has been given. */
export async function prototypeContents(sentences: readonly CorpusSentence[], model: Model): Promise<PackContents> {
  const width = widthOf(model);
  const uses = sentences.map((sentence) => usesIn(sentence, model.lexicon, model.shape.roles));
  const sections: PackContents["sections"] = {};
  for (const kind of ["senses", "roles"] as const) {
    const counts = [...tally(uses.flatMap((own) => own[kind].map(({ key }) => key)))].sort(([a], [b]) => a - b);
    const rows = new Map(counts.map(([key], row) => [key, row]));
    function* members(): Iterable<[number, Float32Array]> {
      for (const [s, sentence] of sentences.entries()) {
        const vectorOf = topVectorsOf(sentence, model);
        for (const { key, words } of uses[s][kind]) yield [rows.get(key) as number, vectorOf(words)];
      }
    }
    const sizes = counts.map(([, count]) => count);
    const { projection, centre, means } = await fitSpace(members, sizes, width, DIMENSIONS[kind]);
    Object.assign(
      sections,
      rowSections(`${kind}.projection`, quantizeRows(projection.data, width)),
      rowSections(`${kind}.means`, quantizeRows(means, centre.length, LEVELS)),
      { [`prototypes.${kind}.centre`]: centre, [`prototypes.${kind}.keys`]: Uint32Array.from(rows.keys()) },
    );
  }
  return { meta: { prototypes: WEIGHTS }, sections };
}

/**
 * Makes each predicate of a user's corrections one more prototype of its sense, in a pack that has any. The network
 * learns without them, and by itself could not outvote a wrong one.
 */
export async function correctedPrototypes(
  pack: Pack,
  fixes: readonly TrainingSentence[],
  model: Model,
): Promise<PackContents> {
  if (!("prototypes" in pack.meta)) return { meta: {}, sections: {} };
  await model.source.prepare(fixes);
  const space = new PrototypeSpace(pack, "senses");
  const added = fixes.flatMap((sentence) => {
    const vectorOf = topVectorsOf(sentence, model);
    return (sentence.frames ?? []).flatMap(({ sense, predicate }) => {
      const key = model.lexicon.indexOf(sense);
      return key < 0 ? [] : { key, place: space.placeOf([space.project(vectorOf([predicate]))]) };
    });
  });
  const means = Float32Array.from([...dequantizeRows(space.prototypes), ...added.flatMap(({ place }) => [...place])]);
  const keys = Uint32Array.from([...space.keys, ...added.map(({ key }) => key)]);
  const rows = quantizeRows(means, means.length / keys.length, LEVELS);
  return { meta: {}, sections: { ...rowSections("senses.means", rows), "prototypes.senses.keys": keys } };
}
