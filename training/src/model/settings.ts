import type { CorpusSentence, LabelRequest } from "../../../src/base/types.ts";
import { hasTree } from "./inputs.ts";

/** What the labeler is given: the text alone; the words and predicates; or those and the gold syntax. */
export type Setting = "text" | "tokens" | "trees";

/** Sentences without trees are taken to be tokenised, so that their text is not raw. */
export const settingsOf = (sentences: CorpusSentence[]): Setting[] => {
  if (!sentences.every(hasTree)) return ["tokens"];
  return sentences.every(({ text }) => text !== undefined) ? ["text", "tokens", "trees"] : ["tokens", "trees"];
};

export function requestFor(sentence: CorpusSentence, setting: Setting): LabelRequest {
  if (setting === "text") return { text: sentence.text as string, predicates: "all" };
  const predicates = (sentence.frames ?? []).map(({ predicate }) => predicate);
  if (setting === "tokens") return { sentences: [{ tokens: sentence.tokens.map(({ text }) => text), predicates }] };
  const rows = sentence.tokens.map(({ text, lemma, upos, xpos, head, deprel }, i) =>
    [i + 1, text, lemma, upos, xpos, "_", (head ?? -1) + 1, deprel, "_", "_", predicates.includes(i) ? "Y" : "_"]
      .map((cell) => cell ?? "_")
      .join("\t"),
  );
  return { conllu: `${rows.join("\n")}\n`, predicates: "given" };
}
