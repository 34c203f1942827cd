import type { TrainingSentence, TrainingToken } from "../network/sentences.ts";
import { range } from "./clauses.ts";
import { pick } from "./rewrite.ts";

/** What a rewrite borrows from other sentences. */
export interface Stock {
  /** A verb's commonest spelling under a tag, which gives irregular forms and doubled letters without a rule. */
  spell(lemma: string, xpos: string): string | undefined;
  /** Phrases such as "in a red coat", each a tree whose root is its last word. */
  settings: TrainingToken[][];
}

const SETTING = /^(in|with|on|at) (an?|the)$/;
const MAX_SETTING_WORDS = 5;

function settingsIn({ tokens }: TrainingSentence): TrainingToken[][] {
  return tokens.flatMap(({ text, head, deprel }, start) => {
    if (deprel !== "case" || !head || !SETTING.test(`${text} ${tokens[start + 1]?.text}`)) return [];
    const words = head > start ? range([start, head + 1]) : [];
    const isWhole = tokens.every((token, word) => (token.head === head) === (word >= start && word < head));
    return isWhole && words.length <= MAX_SETTING_WORDS && tokens[head].upos === "NOUN"
      ? [pick({ tokens }, words).tokens.map(({ soft: _, ...token }) => token)]
      : [];
  });
}

export function stockOf(sentences: readonly TrainingSentence[]): Stock {
  const counts = new Map<string, number>();
  const commonest = new Map<string, string>();
  for (const { tokens } of sentences) {
    for (const { text, lemma, upos, xpos } of tokens) {
      if (upos !== "VERB") continue;
      const [key, form] = [`${lemma} ${xpos}`, text.toLowerCase()];
      const count = (counts.get(`${key} ${form}`) ?? 0) + 1;
      counts.set(`${key} ${form}`, count);
      if (count > (counts.get(`${key} ${commonest.get(key)}`) ?? 0)) commonest.set(key, form);
    }
  }
  return { spell: (lemma, xpos) => commonest.get(`${lemma} ${xpos}`), settings: sentences.flatMap(settingsIn) };
}
