import CRC32 from "crc-32";
import { seededRandom } from "../base/random.ts";
import { Tree } from "../syntax/tree.ts";
import type { Arg2vec } from "./arg2vec.ts";
import { ArgumentRows, type ShardArguments } from "./assign.ts";
import { CueFinder } from "./cues.ts";
import { clip, exampleOf, phraseOf } from "./examples.ts";
import { identifiedFrames, isOwnRole, markedFrames, marksOf } from "./frames.ts";
import { readGuide } from "./guide.ts";
import { type SeededArgument, seedArguments } from "./seeds.ts";
import { type ReadingOptions, sentencesOf } from "./sentences.ts";
import type { InductionSettings } from "./settings.ts";
import type { Shard } from "./shards.ts";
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
/** The length of sentence that makes the best example. */
const EXAMPLE_WORDS = 10;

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

interface Instance extends SeededArgument {
  rank: number;
  tree: Tree;
  verb: number;
  head: number;
  gold?: string;
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function examplesOf(instances: Instance[]): Seed["examples"] {
  const ranked = instances
    .map((instance) => ({
      instance,
      rank: Math.abs(instance.tree.words.length - EXAMPLE_WORDS) * 2 ** 28 + instance.rank,
    }))
    .sort((a, b) => a.rank - b.rank);
  const worst = ranked[Math.min(ranked.length, EXAMPLES_PER_SEED) - 1].rank;
  const best = ranked.filter(({ rank }) => rank <= worst);
  return lowestRanked(
    best.map(({ rank, instance: { tree, verb, head } }): Seed["examples"][0] => [rank, exampleOf(tree, verb, head)]),
    EXAMPLES_PER_SEED,
  );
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
      examples: verb === "" ? [] : examplesOf(instances),
      ...(cue && { cue }),
      ...(gold.length > 0 && { gold: gold.slice(0, MAX_GOLD_ROLES) }),
    };
  });
  const count = frames.reduce((sum, frame) => sum + frame.length, 0);
  return { version: STEP_VERSION, verb, frames: frames.length, arguments: count, ...arrange(seeds, pairs) };
}

/**
 * Finds a shard's verbs and arguments, puts the arguments into seed clusters, and summarises those.
 * A fault in the corpus is thrown as an `SrlError` that names its line.
 * @example
 * const { verbs, pooled } = await analyseShard(shard, { model, labeler: async () => labeler });
 */
export async function analyseShard(shard: Shard, options: AnalysisOptions): Promise<ShardAnalysis> {
  const { model, identify = false, seeds = "deep", guide } = options;
  const cues = guide === undefined ? undefined : new CueFinder(readGuide(guide), model);
  const byVerb = new Map<string, Instance[][]>();
  const rows = new ArgumentRows();
  let sentences = 0;
  let wordCount = 0;
  for await (const { words, frames, origin } of sentencesOf(shard, options)) {
    const tree = new Tree(words);
    const marks = marksOf(tree, frames);
    rows.startSentence(origin);
    const random = seededRandom(CRC32.str(words.map(({ text }) => text).join(" ")));
    for (const frame of frames && !identify ? markedFrames(tree, frames) : identifiedFrames(tree, model.identifier)) {
      const { verb, heads } = frame;
      const lemma = clip(tree.lemma(verb)) || "_";
      const instances = seedArguments(tree, frame, model, seeds, cues).map((argument, index) => {
        const head = heads[index];
        const mark = marks.get(`${verb} ${head}`);
        const gold = mark && isOwnRole(mark.role) ? clip(mark.role) : undefined;
        const span = mark?.span ?? phraseOf(tree, verb, head);
        rows.add({ predicate: verb, head, verb: lemma, seed: argument.seed, word: words[head].text, span });
        return { ...argument, rank: Math.floor(random() * 2 ** 30), tree, verb, head, gold };
      });
      append(byVerb, lemma, instances);
    }
    sentences++;
    wordCount += words.length;
  }
  return {
    sentences,
    words: wordCount,
    arguments: rows.finish(),
    verbs: [...byVerb].sort(([a], [b]) => compareText(a, b)).map(([verb, frames]) => summarise(verb, frames)),
    pooled: summarise("", [...byVerb.values()].flat()),
  };
}
