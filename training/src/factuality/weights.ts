import { SrlError } from "../../../src/base/errors.ts";
import type { CorpusSentence, Word } from "../../../src/base/types.ts";
import { judgementsByText } from "../data/factuality.ts";
import { wordsOf } from "../network/sentences.ts";
import { examplesOf, penaltyOf } from "./examples.ts";
import { fitWeights } from "./fit.ts";

const isParsed = ({ head, deprel, lemma, upos, xpos }: Partial<Word>): boolean =>
  [head, deprel, lemma, upos, xpos].every((layer) => layer !== undefined);

/** Fits the weights of a clause's features to the judgements in a file, and gives them as the English profile's module. */
export async function weightsModule(treebank: readonly CorpusSentence[], path: string): Promise<string> {
  const judgements = await judgementsByText(path);
  const examples = treebank.flatMap((sentence) => {
    const judged = judgements.get(wordsOf(sentence).join(" "));
    return judged && sentence.tokens.every(isParsed) ? examplesOf(sentence.tokens as Word[], judged) : [];
  });
  if (examples.length === 0) throw new SrlError("corpus_invalid", `${path} judges no sentence that has a tree`);
  const lines = [...fitWeights(examples, penaltyOf)]
    // A feature holds words of the corpus, which must end neither it nor the template literal.
    .filter(([feature]) => !/[`\\\t\n]|\$\{/.test(feature))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([feature, weight]) => `${feature}\t${weight.toFixed(2)}`);
  const header = "// Written by `srl-train factuality fit`.";
  return `${header}\nexport const FACTUALITY_WEIGHTS: string = \`\\\n${lines.join("\n")}\n\`;\n`;
}
