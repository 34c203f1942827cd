import type { Word } from "../../../src/base/types.ts";
import { factualFeatures, nounFeatures } from "../../../src/facts/factuality.ts";
import { isNominal, standingOf } from "../../../src/facts/standing.ts";
import { english } from "../../../src/language/index.ts";
import { Clauses } from "../../../src/syntax/clause.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import { type Judged, targetOf } from "../data/factuality.ts";
import type { Example } from "./fit.ts";

/** Each judgement teaches its clause's features and, apart from them, how far logic alone can be trusted. */
export function examplesOf(words: readonly Word[], judgements: Judged["words"]): Example[] {
  const clauses = new Clauses(new Tree(words), english);
  return judgements.flatMap(({ index, happened }) => {
    const target = targetOf(happened);
    const clause = clauses.of(index);
    const standing = standingOf(clauses, clause);
    const byLogic = { features: nounFeatures(standing), target };
    return isNominal(clauses, clause)
      ? [byLogic]
      : [{ features: factualFeatures(clauses, clause, standing), target }, byLogic];
  });
}

/** Logic's features are pulled weakly, so that they and not the words take the credit where both would do. */
export const penaltyOf = (feature: string): number =>
  /^(is|noun) \S$/.test(feature) ? 0.1 : /^(is|noun) /.test(feature) ? 2 : 4;
