// Most predicates have no conflict, or very few. Their optimum is proved by a bound, which costs far less than a solve.
import { mapPacked } from "../../base/packed.ts";
import { argmax } from "../../base/probability.ts";
import {
  type Choice,
  type Constraints,
  continues,
  covers,
  exclude,
  fits,
  sharesCoreRole,
  totalGain,
} from "./constraints.ts";

/** A program with more conflicts than this goes to HiGHS. */
const MAX_CONFLICTS = 6;

/** A part of the feasible sets: those that have all of `taken`, and of other words only what is `open`. */
interface Branch<T> {
  taken: T[];
  open: readonly T[];
  /** No set of the branch gains more than this one, which may have conflicts. */
  best: T[];
}

/** The optimum where only "one role a word" binds. No feasible set of these choices gains more. */
function bestOfEachWord<T extends Choice>(choices: readonly T[]): T[] {
  const best = new Map<number, T>();
  for (const choice of choices) if (choice.gain > (best.get(choice.head)?.gain ?? 0)) best.set(choice.head, choice);
  return [...best.values()];
}

/** Tells which choices take what two that exclude each other both want: a core role, or a word. */
function claimOf(a: Choice, b: Choice): (choice: Choice) => boolean {
  if (sharesCoreRole(a, b)) return ({ role }) => role === a.role;
  const inBoth = (word: number): boolean => covers(a, word) && covers(b, word);
  const word = [a.head, b.head].find(inBoth) ?? Math.max(a.span?.[0] ?? 0, b.span?.[0] ?? 0);
  return (choice) => covers(choice, word);
}

const branchOf = <T extends Choice>(taken: T[], open: readonly T[]): Branch<T> => ({
  taken,
  open,
  best: taken.concat(bestOfEachWord(open)),
});

/** A branch for each way to end the conflict that `misfit` has. */
function waysOut<T extends Choice>({ taken, open, best }: Branch<T>, misfit: T, constraints: Constraints): Branch<T>[] {
  const without = (loser: T, claims: (choice: Choice) => boolean): Branch<T>[] =>
    taken.includes(loser)
      ? []
      : [
          branchOf(
            taken,
            open.filter((choice) => choice.head !== loser.head || !claims(choice)),
          ),
        ];
  const rival = best.find((other) => other !== misfit && exclude(misfit, other, constraints));
  if (rival) return [misfit, rival].flatMap((loser) => without(loser, claimOf(misfit, rival)));
  // It continues nothing. Either it goes, or an earlier word takes the role that it continues.
  const supports = open.filter((choice) => continues(misfit, choice));
  return [
    ...without(misfit, ({ role }) => role === misfit.role),
    ...supports.map((support) =>
      branchOf(
        [...taken, support],
        open.filter(({ head }) => head !== support.head),
      ),
    ),
  ];
}

/** The optimum, if each word's best choice is feasible, or the best way out of a few conflicts is. */
export function evidentOptimum<T extends Choice>(choices: readonly T[], constraints: Constraints): T[] | undefined {
  const branches = [branchOf([], choices)];
  for (let conflicts = 0; conflicts <= MAX_CONFLICTS; conflicts++) {
    const [branch] = branches.splice(argmax(mapPacked(branches, ({ best }) => totalGain(best))), 1);
    const misfit = branch.best.find((choice) => !fits(choice, branch.best, constraints));
    if (!misfit) return branch.best;
    branches.push(...waysOut(branch, misfit, constraints));
  }
  return undefined;
}
