/** Allows for the changes of spelling in "tried", "making" and "dying". */
export function isRegularForm(form: string, lemma: string): boolean {
  const [word, stem] = [form.toLowerCase(), lemma.slice(0, -1)];
  if (lemma.endsWith("ie") && word === `${stem.slice(0, -1)}ying`) return true;
  return word.startsWith(lemma) || (/[ey]$/.test(lemma) && word.startsWith(`${stem}i`));
}
