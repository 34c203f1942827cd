import type { Arg2vec } from "./arg2vec.ts";
import { ArgumentRows, type ShardArguments } from "./assign.ts";
import { CueFinder } from "./cues.ts";
import { clip } from "./examples.ts";
import { readGuide } from "./guide.ts";
import { type AnalysedSentence, analyseSentence, type Instance } from "./instances.ts";
import { type ReadingOptions, sentencesOf } from "./sentences.ts";
import type { InductionSettings } from "./settings.ts";
import type { Shard } from "./shards.ts";
import { Spool } from "./spool.ts";
import {
  addCounts,
  arrange,
  compareText,
  EXAMPLES_PER_SEED,
  lowestRanked,
  MAX_GOLD_ROLES,
  MAX_POSITIONS,
  SAMPLE_SIZE,
  type Sampled,
  type Seed,
  type Summary,
} from "./summary.ts";
import { STEP_VERSION } from "./version.ts";

/** Pairs of seeds are counted among this many of a frame's, which is more than any real frame has. */
const MAX_PAIRED_SEEDS = 16;

export interface AnalysisOptions extends ReadingOptions, InductionSettings {
  model: Arg2vec;
}

export interface ShardAnalysis {
  sentences: number;
  words: number;
  arguments: ShardArguments;
  /** One a verb, in order of lemma. */
  verbs: Summary[];
  pooled: Summary;
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function summarise(verb: string, frames: Instance[][]): Summary {
  const bySeed = new Map<string, Instance[]>();
  const pairs: [string, string, number][] = [];
  for (const frame of frames) {
    for (const instance of frame) append(bySeed, instance.seed, instance);
    const names = [...new Set(frame.map(({ seed }) => seed))].slice(0, MAX_PAIRED_SEEDS);
    for (const [index, name] of names.entries())
      for (const other of names.slice(0, index)) pairs.push([name, other, 1]);
  }
  const sampled = ({ rank, features: { relation, marker, tag, word } }: Instance): Sampled => [
    rank,
    clip(relation),
    clip(marker),
    clip(tag),
    clip(word),
  ];
  const seeds = Array.from(bySeed, ([name, instances]): Seed => {
    const { cue } = instances[0];
    const gold = addCounts(instances.flatMap(({ gold }) => (gold === undefined ? [] : [[gold, 1] as const])));
    return {
      name,
      count: instances.length,
      positions: verb === "" ? [] : addCounts(instances.map(({ position }) => [position, 1])).slice(0, MAX_POSITIONS),
      sample: lowestRanked(instances.map(sampled), SAMPLE_SIZE),
      examples:
        verb === ""
          ? []
          : lowestRanked(
              instances.map(({ example }) => example),
              EXAMPLES_PER_SEED,
            ),
      ...(cue && { cue }),
      ...(gold.length > 0 && { gold: gold.slice(0, MAX_GOLD_ROLES) }),
    };
  });
  const count = frames.reduce((sum, frame) => sum + frame.length, 0);
  return { version: STEP_VERSION, verb, frames: frames.length, arguments: count, ...arrange(seeds, pairs) };
}

/** The long part of `analyseShard`, which holds next to nothing as objects. */
export async function analyseSentences(shard: Shard, options: AnalysisOptions): Promise<Spool<AnalysedSentence>> {
  const { model, guide } = options;
  const settings = { ...options, cues: guide === undefined ? undefined : new CueFinder(readGuide(guide), model) };
  const analysed = new Spool<AnalysedSentence>();
  for await (const sentence of sentencesOf(shard, options)) analysed.add(analyseSentence(sentence, settings));
  return analysed;
}

/** The rest of `analyseShard`. */
export function summariseSentences(analysed: Spool<AnalysedSentence>): ShardAnalysis {
  const byVerb = new Map<string, Instance[][]>();
  const rows = new ArgumentRows();
  let [sentences, words] = [0, 0];
  for (const sentence of analysed.drain()) {
    rows.add(sentence);
    for (const { lemma, instances } of sentence.frames) append(byVerb, lemma, instances);
    sentences++;
    words += sentence.words;
  }
  return {
    sentences,
    words,
    arguments: rows.finish(),
    verbs: [...byVerb].sort(([a], [b]) => compareText(a, b)).map(([verb, frames]) => summarise(verb, frames)),
    pooled: summarise("", [...byVerb.values()].flat()),
  };
}

/**
 * Finds a shard's verbs and arguments, puts the arguments into seed clusters, and summarises those.
 * A fault in the corpus is thrown as an `SrlError` that names its line.
 * @example
 * const { verbs, pooled } = await analyseShard(shard, { model, labeler: async () => labeler });
 */
export async function analyseShard(shard: Shard, options: AnalysisOptions): Promise<ShardAnalysis> {
  return summariseSentences(await analyseSentences(shard, options));
}
