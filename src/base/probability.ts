const MARGIN = 1e-6;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** The inverse of `sigmoid`, kept finite. */
export const logit = (probability: number): number => Math.log((probability + MARGIN) / (1 - probability + MARGIN));

/** The index of the highest score, the first on a tie. */
export function argmax(scores: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[best]) best = i;
  return best;
}

/** `argmax` for a row of a network's scores. It runs for every word, and V8 would box each float of one shared function. */
export function bestColumn(scores: Float32Array): number {
  let best = 0;
  for (let i = 1, peak = scores[0]; i < scores.length; i++) {
    if (scores[i] <= peak) continue;
    best = i;
    peak = scores[i];
  }
  return best;
}

/** Turns unnormalised log-probabilities into probabilities, in place. */
export function softmax(scores: number[]): number[] {
  const peak = scores[argmax(scores)];
  let total = 0;
  for (let i = 0; i < scores.length; i++) {
    scores[i] = Math.exp(scores[i] - peak);
    total += scores[i];
  }
  for (let i = 0; i < scores.length; i++) scores[i] /= total;
  return scores;
}
