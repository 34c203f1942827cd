// Each objective of Do, Bethard and Moens (2016), section 3, is a constant plus a sum over the chosen (word, role)
// pairs. These are its terms: what giving the word the role gains over giving it none.

/** The λ that the paper tuned. */
export const PAPER_LAMBDA = 0.3;

/** The paper's own objective. `classification` is the one-vs-rest probability, not normalised over roles. */
export const paperGain = (identification: number, classification: number, lambda = PAPER_LAMBDA): number =>
  identification * (2 * classification - 1) - lambda * (1 - identification);

/** The paper's "Simple" objective, the plain sum of both classifiers' scores. */
export const simpleGain = (identification: number, classification: number): number =>
  2 * identification - 1 + (2 * classification - 1);

/** The probability that the word bears the role, less a threshold. `classification` sums to 1 over roles. */
export const productGain = (identification: number, classification: number, threshold: number): number =>
  identification * classification - threshold;

/**
 * Ours: a log-likelihood ratio. A word with its `likeliest` role gains if the odds of that pair pass λ, much as under
 * the paper's objective. A rival role or span gains less by how much less likely it is, so it can still be chosen when
 * the best is taken. `span` is a span's probability relative to the best one's.
 */
export function likelihoodGain(
  identification: number,
  classification: number,
  likeliest: number,
  span: number,
  lambda = PAPER_LAMBDA,
): number {
  // A word that is surely an argument has a role, but the odds stop short of outweighing any number of others.
  const odds = (identification * likeliest ** 2) / (1 + 1e-3 - identification * Math.sqrt(likeliest));
  return Math.log((odds * span * classification) / likeliest / (lambda + 1e-3));
}
