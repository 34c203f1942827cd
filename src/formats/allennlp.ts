import type { CorpusSentence } from "../base/types.ts";
import { segmentsOf } from "./segments.ts";

/** The answer of AllenNLP's semantic role labeling predictor. */
export interface AllenNlpResult {
  words: string[];
  verbs: { verb: string; description: string; tags: string[] }[];
}

/**
 * Gives a sentence in AllenNLP's shape: an entry for each verb or auxiliary, in word order, with a BIO tag per word.
 * Label with `predicates: "all"`. A verb that has no frame, such as a modal, is tagged `B-V` alone, as AllenNLP does.
 * @example
 * toAllenNlp(result.sentences[0]).verbs[0].description; // "[ARG0: He] [V: bought] [ARG1: roses] ."
 */
export function toAllenNlp({ tokens, frames = [] }: CorpusSentence): AllenNlpResult {
  const words = tokens.map((token) => token.text);
  const framesByWord = new Map(frames.map((frame) => [frame.predicate, frame]));
  const verbs = tokens.flatMap(({ text, upos }, predicate) => {
    const frame = framesByWord.get(predicate);
    if (upos === undefined ? !frame : upos !== "VERB" && upos !== "AUX") return [];
    const tags: string[] = [];
    const parts = segmentsOf(frame ?? { predicate, arguments: [] }, words.length).map(({ role, span }) => {
      const run = words.slice(...span);
      for (let i = 0; i < run.length; i++) tags.push(role ? `${i === 0 ? "B" : "I"}-${role}` : "O");
      return role ? `[${role}: ${run.join(" ")}]` : run.join(" ");
    });
    return [{ verb: text, description: parts.join(" "), tags }];
  });
  return { words, verbs };
}
