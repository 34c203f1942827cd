import type { CorpusSentence, Word } from "../../../src/base/types.ts";
import type { Lexicon } from "../../../src/lexicon/lexicon.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import type { PackContents } from "../../../src/model/pack.ts";
import {
  argumentWords,
  type PrototypeKind,
  type PrototypeWeights,
  roleKey,
} from "../../../src/model/pretrained/prototypes.ts";
import { quantizeRows } from "../../../src/model/quantize.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import type { VectorSource } from "../model/vector-sources.ts";
import { tally } from "../network/inventory.ts";
import { wordsOf } from "../network/sentences.ts";
import { fitSpace } from "./space.ts";

const WEIGHTS: PrototypeWeights = { senseNetwork: 0.4, sense: 14, role: 4, usualRole: 0.3 };
const DIMENSIONS = { senses: 128, roles: 64 };
/** Five bits a number lose nothing measurable, and compress well. */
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

/** The prototypes of the senses and roles in some labeled sentences, which have trees and which `source` has been given. */
export async function prototypeContents(
  sentences: readonly CorpusSentence[],
  { shape: { roles, mix }, lexicon, source }: { shape: NetworkShape; lexicon: Lexicon; source: VectorSource },
): Promise<PackContents> {
  const width = source.width / (mix?.layers ?? 1);
  const uses = sentences.map((sentence) => usesIn(sentence, lexicon, roles));
  const sections: PackContents["sections"] = {};
  for (const kind of ["senses", "roles"] as const) {
    const counts = [...tally(uses.flatMap((own) => own[kind].map(({ key }) => key)))].sort(([a], [b]) => a - b);
    const rows = new Map(counts.map(([key], row) => [key, row]));
    const layers = new Float32Array(source.width);
    const top = layers.subarray(source.width - width);
    function* members(): Iterable<[number, Float32Array]> {
      for (const [s, sentence] of sentences.entries()) {
        const write = source.vectorsOf(wordsOf(sentence));
        for (const { key, words } of uses[s][kind]) {
          const vector = new Float32Array(width);
          for (const word of words) {
            write(word, layers, 0);
            for (let i = 0; i < width; i++) vector[i] += top[i];
          }
          yield [rows.get(key) as number, vector];
        }
      }
    }
    const sizes = counts.map(([, count]) => count);
    const { projection, centre, means } = await fitSpace(members, sizes, width, DIMENSIONS[kind]);
    const parts = {
      projection: quantizeRows(projection.data, width),
      means: quantizeRows(means, centre.length, LEVELS),
    };
    for (const [part, { values, scales }] of Object.entries(parts)) {
      sections[`prototypes.${kind}.${part}.values`] = values;
      sections[`prototypes.${kind}.${part}.scales`] = scales;
    }
    sections[`prototypes.${kind}.centre`] = centre;
    sections[`prototypes.${kind}.keys`] = Uint32Array.from(rows.keys());
  }
  return { meta: { prototypes: WEIGHTS }, sections };
}
