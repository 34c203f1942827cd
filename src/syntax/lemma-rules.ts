// A rule is written "case:cut:ending". Case is L (lower the word first) or K (keep it), cut is how many
// letters go from the end, and the ending is added in their place.

export function lemmaRule(form: string, lemma: string): string {
  const keepsCase = lemma !== lemma.toLowerCase();
  const stem = keepsCase ? form : form.toLowerCase();
  let shared = 0;
  while (shared < stem.length && stem[shared] === lemma[shared]) shared++;
  return `${keepsCase ? "K" : "L"}:${stem.length - shared}:${lemma.slice(shared)}`;
}

/** Undefined where the rule would cut more than the word has, or leave nothing. */
export function applyLemmaRule(rule: string, form: string): string | undefined {
  const stem = rule[0] === "K" ? form : form.toLowerCase();
  const colon = rule.indexOf(":", 2);
  const kept = stem.length - Number(rule.slice(2, colon));
  return kept < 0 ? undefined : stem.slice(0, kept) + rule.slice(colon + 1) || undefined;
}
