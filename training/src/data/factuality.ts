import { SrlError } from "../../../src/base/errors.ts";
import { readLines } from "../../../src/runtime/node/input.ts";
import { type TrainingSentence, wordsOf } from "../network/sentences.ts";

export interface Judged {
  tokens: string[];
  /** Whether the event of the word at `index` happened, from -3 to 3. */
  words: { index: number; happened: number }[];
}

/** Judges who agree and are fairly sure give this much, and the product should then be sure too. */
const SURE = 2.25;

/** A judgement as the probability to learn. */
export const targetOf = (happened: number): number => Math.max(0, Math.min(1, 0.5 + happened / (2 * SURE)));

function parseJudged(line: string): Judged | undefined {
  try {
    const { tokens, words }: Judged = JSON.parse(line);
    return words.every(({ index, happened }) => tokens[index] && Math.abs(happened) <= 3)
      ? { tokens, words }
      : undefined;
  } catch {
    return undefined;
  }
}

export async function readJudgements(path: string): Promise<Judged[]> {
  const judgements: Judged[] = [];
  let number = 0;
  for await (const line of readLines(path)) {
    number++;
    if (line.trim() === "") continue;
    const judged = parseJudged(line);
    if (!judged) {
      const shape = '{"tokens": […], "words": [{"index": 0, "happened": -3 to 3}]}';
      throw new SrlError("corpus_invalid", `${path}, line ${number}: a line must be ${shape}`);
    }
    judgements.push(judged);
  }
  return judgements;
}

/** A file's judgements, by their sentence's words joined with spaces. */
export const judgementsByText = async (path: string): Promise<Map<string, Judged["words"]>> =>
  new Map((await readJudgements(path)).map(({ tokens, words }) => [tokens.join(" "), words]));

/** Gives `factual` to the frames whose events the file judges. Its sentences are matched by their words. */
export async function addFactuality(sentences: readonly TrainingSentence[], path: string): Promise<void> {
  const judgements = await judgementsByText(path);
  let matched = 0;
  for (const sentence of sentences) {
    for (const { index, happened } of judgements.get(wordsOf(sentence).join(" ")) ?? []) {
      const frame = sentence.frames?.find(({ predicate }) => predicate === index);
      if (!frame) continue;
      frame.factual = targetOf(happened);
      matched++;
    }
  }
  if (matched === 0) throw new SrlError("corpus_invalid", `${path} judges no predicate of the training data`);
}
