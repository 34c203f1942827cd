// Most predicates have no conflict, or one. Their optimum is proved by a bound, which costs far less than a solve.
import {
  type Choice,
  type Constraints,
  continues,
  covers,
  exclude,
  fits,
  isFeasible,
  sharesCoreRole,
  totalGain,
} from "./constraints.ts";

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

/** For each way to end the conflict that `misfit` has in `best`, the most that could then be gained. */
function waysOut<T extends Choice>(choices: readonly T[], best: T[], misfit: T, constraints: Constraints): T[][] {
  const without = (head: number, claims: (choice: Choice) => boolean): T[] =>
    bestOfEachWord(choices.filter((choice) => choice.head !== head || !claims(choice)));
  const rival = best.find((other) => other !== misfit && exclude(misfit, other, constraints));
  if (rival) return [misfit, rival].map(({ head }) => without(head, claimOf(misfit, rival)));
  // It continues nothing. Either it goes, or an earlier word takes the role that it continues.
  const supports = choices.filter((choice) => continues(misfit, choice));
  return [
    without(misfit.head, ({ role }) => role === misfit.role),
    ...supports.map((support) => [...best.filter(({ head }) => head !== support.head), support]),
  ];
}

/** The optimum, if each word's best choice is feasible, or the best way out of their first conflict is. */
export function evidentOptimum<T extends Choice>(choices: readonly T[], constraints: Constraints): T[] | undefined {
  const best = bestOfEachWord(choices);
  const misfit = best.find((choice) => !fits(choice, best, constraints));
  if (!misfit) return best;
  const bound = waysOut(choices, best, misfit, constraints).reduce((a, b) => (totalGain(b) > totalGain(a) ? b : a));
  return isFeasible(bound, constraints) ? bound : undefined;
}
