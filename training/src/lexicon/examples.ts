import type { CorpusFrame, CorpusSentence } from "../../../src/base/types.ts";
import { vectorKey } from "../../../src/model/word-vectors.ts";
import type { Example, Roleset } from "./frames.ts";

/** Examples that name one of the corpora we are scored on could be test sentences. */
const SCORED_SOURCES = /ewt|masc|ula|webtext|weblog|newsgroup|answers|reviews/i;
const SHARED_RUN = 8;

type PartialSentence = CorpusSentence & { frames: CorpusFrame[] };

const squeeze = (text: string): string => text.replace(/\s/g, "");

function toFrame({ id }: Roleset, { words, relation, arguments: args }: Example): CorpusFrame | undefined {
  const textAt = (positions: number[]): string => positions.map((i) => words[i]).join("");
  const positions = relation.positions.toSorted((a, b) => a - b);
  if (positions.some((i) => !words[i])) return undefined;
  if (positions.length > 2 || textAt(positions) !== squeeze(relation.text)) return undefined;
  const [predicate, particle] = positions;
  if (particle !== undefined && !id.includes(`_${words[particle].toLowerCase()}.`)) return undefined;
  const frame: CorpusFrame = { predicate, sense: id, arguments: [] };
  const taken = new Set(positions);
  for (const { role, start, end, text } of args) {
    if (!(start >= 0 && end >= start && end < words.length) || words.slice(start, end + 1).join("") !== squeeze(text))
      return undefined;
    for (let i = start; i <= end; i++) {
      if (taken.has(i)) return undefined;
      taken.add(i);
    }
    frame.arguments.push({ role: role.replace("-PNC", "-PRP"), span: [start, end + 1] });
  }
  if (particle !== undefined) frame.arguments.push({ role: "C-V", span: [particle, particle + 1] });
  return frame;
}

function runsOf(words: string[]): string[] {
  const keys = words.map(vectorKey).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const count = Math.max(1, keys.length - SHARED_RUN + 1);
  return Array.from({ length: count }, (_, i) => keys.slice(i, i + SHARED_RUN).join(" "));
}

/** Tells whether words repeat a held-out sentence, or eight words in a row of one. */
export function overlapTest(heldOut: CorpusSentence[]): (words: string[]) => boolean {
  const runs = new Set(heldOut.flatMap(({ tokens }) => runsOf(tokens.map((token) => token.text))));
  return (words) => runsOf(words).some((run) => runs.has(run));
}

/** The lexicon's examples as partly labelled sentences, less those with wrong offsets or that overlap `heldOut`. */
export function exampleSentences(rolesets: Roleset[], heldOut: CorpusSentence[]): CorpusSentence[] {
  const overlaps = overlapTest(heldOut);
  const sentences = new Map<string, PartialSentence>();
  for (const roleset of rolesets) {
    for (const example of roleset.examples) {
      const frame = toFrame(roleset, example);
      if (!frame || SCORED_SOURCES.test(example.source) || overlaps(example.words)) continue;
      const text = example.words.join(" ");
      const sentence: PartialSentence = sentences.get(text) ?? {
        tokens: example.words.map((word) => ({ text: word })),
        frames: [],
        partial: true,
      };
      if (!sentence.frames.some(({ predicate }) => predicate === frame.predicate)) sentence.frames.push(frame);
      sentences.set(text, sentence);
    }
  }
  return [...sentences.values()];
}
