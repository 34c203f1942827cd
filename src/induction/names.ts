// A name claims only what was counted: the positions that most of a role's arguments have, and its commonest words.
import { INTRANSITIVE, nameOf } from "./seeds.ts";
import { addCounts, type Sampled, type Seed } from "./summary.ts";

/** A name lists positions until they cover this share of the role. */
const COVERED = 0.85;
const MAX_POSITIONS = 3;
const WORDS = 3;

/** The estimated number of the seeds' arguments under each key, most frequent first. */
export function tally(seeds: readonly Seed[], keyOf: (argument: Sampled, seed: Seed) => string): [string, number][] {
  return addCounts(
    seeds.flatMap((seed) => seed.sample.map((item) => [keyOf(item, seed), seed.count / seed.sample.length] as const)),
  ).sort(([, a], [, b]) => b - a);
}

function positionsPart(positions: [string, number][], always?: string): string {
  const total = positions.reduce((sum, [, count]) => sum + count, 0);
  const named: string[] = [];
  let covered = 0;
  for (const [position, count] of positions) {
    if (position !== always && (covered >= COVERED * total || named.length >= MAX_POSITIONS)) continue;
    named.push(position);
    covered += count;
  }
  return [...named, ...(covered < COVERED * total ? ["other"] : [])].join(" / ");
}

function compose(positions: string, words: [string, number][], taken: ReadonlySet<string>): string {
  const shown = words.slice(0, WORDS).map(([word]) => word);
  const name = `${positions} (${shown.join(", ")}${words.length > WORDS ? "…" : ""})`;
  let unique = name;
  for (let number = 2; taken.has(unique); number++) unique = `${name} ${number}`;
  return unique;
}

/** Names one of a verb's own roles, as in "object / intransitive subject (risk, number, price…)". */
export function ownName(seeds: readonly Seed[], taken: ReadonlySet<string>): string {
  const alternates = seeds.some(({ sample }) => sample[0][1] !== "nsubj");
  const positions = tally(seeds, ([, relation, marker], { name }) =>
    name === INTRANSITIVE && alternates ? name : name === "indirect object" ? name : nameOf({ relation, marker }),
  );
  const heads = tally(seeds, ([, , , , word]) => word);
  return compose(positionsPart(positions, INTRANSITIVE), heads, taken);
}

/**
 * Names a role of the whole corpus by the words that signal it, as in "oblique (from, into, through…)". One that was
 * found `byNouns` shows those for its prepositions, which other roles have too.
 */
export function modifierName(seeds: readonly Seed[], taken: ReadonlySet<string>, byNouns: boolean): string {
  const positions = tally(seeds, ([, relation]) => nameOf({ relation, marker: "" }));
  const words = tally(seeds, ([, relation, marker, , word]) => (byNouns && relation === "obl" ? word : marker || word));
  return compose(positionsPart(positions), words, taken);
}
