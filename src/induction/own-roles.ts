// How near a verb's own arguments are to each other: its subjects, objects, complements and chosen prepositions.
import { distance, type Evidence, type Group, type Metric, type SeedSpace, unite } from "./groups.ts";
import { positionOf } from "./seed-kinds.ts";
import { INTRANSITIVE, OBJECT, SUBJECT } from "./seeds.ts";
import type { Seed } from "./summary.ts";
import { combine, dot, type Vector, type Vectors } from "./vectors.ts";

/** Distances are on a scale where the default cut is at 1. */
const FAR = 3;
const HEAD_WEIGHT = 3;
/** Few prepositions stand in for an object, however like their heads are. */
const OBJECT_GAP = 0.3;
/** The `alternation` past which the intransitive subject is nearer the object than the transitive subject. */
const ALTERNATES = 0.4;
/** A verb alternates only if it has this many objects for each intransitive subject. */
const MIN_OBJECTS = 0.3;
/** The heads of a position under all verbs count as this many of the verb's own. */
const POOLED_HEADS = 5;
/** Intransitive subjects are taken to be like transitive ones, with the weight of this many heads. */
const DOUBT = 3;

const nounsOf = (seed?: Seed): Seed["sample"] =>
  seed?.sample.filter(([, relation]) => relation === "nsubj" || relation === "obj") ?? [];

/**
 * How far the heads of a verb's intransitive subjects lie from those of its transitive subjects (0) towards those of
 * its objects (1). It is high for "the risk increases" beside "smoking increases the risk", and low for "she sings".
 */
export function alternation(own: SeedSpace, pooled: SeedSpace | undefined, vectors: Vectors): number {
  const [intransitive, object] = [own.seed(INTRANSITIVE), own.seed(OBJECT)];
  if (!intransitive || !object) return 0;
  const objects = (object.count * nounsOf(object).length) / object.sample.length;
  // A few objects of an intransitive verb are the parser's errors.
  if (objects < MIN_OBJECTS * intransitive.count) return 0;
  const heads = (seed: Seed | undefined, prior?: Vector, weight = 0): Vector | undefined => {
    const terms = nounsOf(seed).map(([, , , , word]): [number, Vector] => [1, vectors.ofWord(word)]);
    if (prior) terms.push([weight, prior]);
    const total = terms.reduce((sum, [share]) => sum + share, 0);
    return total > 0 ? combine(terms.map(([share, vector]) => [share / total, vector])) : undefined;
  };
  const [from, to] = [SUBJECT, OBJECT].map((name) => heads(own.seed(name), heads(pooled?.seed(name)), POOLED_HEADS));
  if (!from || !to) return 0;
  const step = (end: Vector): Vector =>
    combine([
      [1, end],
      [-1, from],
    ]);
  const way = step(to);
  return dot(step(heads(intransitive, from, DOUBT) as Vector), way) / (dot(way, way) || 1);
}

/** One group for each position, the largest first. */
export function byPosition(groups: readonly Group[], seeds: readonly Seed[]): Group[] {
  const united = new Map<string, Group>();
  for (const group of groups) {
    const position = positionOf(seeds[group.seeds[0]]);
    const earlier = united.get(position);
    united.set(position, earlier ? unite(earlier, group) : group);
  }
  return [...united.values()].sort((a, b) => b.count - a.count);
}

/**
 * The intransitive subject is near the transitive one or near the object, by its `alternation`. Other positions are
 * near if they hold like heads and stand beside an object equally often, as "give her tea" and "give tea to her" do.
 * `scale` is the distance at which the cut is by default.
 */
export function ownMetric(own: SeedSpace, evidence: Evidence, alternation: number, scale: number): Metric {
  const holds = ({ seeds }: Group, name: string): boolean => seeds.includes(own.indices.get(name) as number);
  const object = own.indices.get(OBJECT);
  const besideObject = ({ seeds, count }: Group): number =>
    object === undefined ? 0 : seeds.reduce((sum, seed) => sum + own.together(seed, object), 0) / count;
  const towardsObject = Math.max(0, Math.min(1, alternation / (2 * ALTERNATES)));
  function unscaled(a: Group, b: Group): number {
    for (const [one, other] of [
      [a, b],
      [b, a],
    ]) {
      if (one.seeds.length > 1 || !holds(one, INTRANSITIVE)) continue;
      if (holds(other, SUBJECT)) return 0.5 + towardsObject;
      if (holds(other, OBJECT)) return 1.5 - towardsObject;
    }
    if ([a, b].some((group) => holds(group, SUBJECT) || holds(group, INTRANSITIVE))) return FAR;
    const gap = HEAD_WEIGHT * distance(a, b) + Math.abs(besideObject(a) - besideObject(b));
    return holds(a, OBJECT) || holds(b, OBJECT) ? gap + OBJECT_GAP : gap;
  }
  return { distance: (a, b) => scale * unscaled(a, b), apart: (a, b) => evidence.apart(a, b) };
}
