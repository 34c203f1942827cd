// Accuracy and speed of sentence and word splitting, on a treebank that has `# text` and `# newpar` comments:
//   npx tsx bench/splitting.ts en_ewt-ud-dev.conllu

import { evaluate } from "../src/evaluation/evaluate.ts";
import type { ConlluSentence } from "../src/formats/conllu.ts";
import { readCorpusLines } from "../src/formats/corpus.ts";
import { readLines } from "../src/runtime/node/input.ts";
import { splitText } from "../src/text/split.ts";

const ROUNDS = 20;

const [path] = process.argv.slice(2);
if (!path) {
  console.error("usage: npx tsx bench/splitting.ts TREEBANK.conllu");
  process.exit(2);
}

const paragraphs: ConlluSentence[][] = [[]];
for await (const sentence of readCorpusLines(readLines(path), "conllu", { source: path })) {
  const { conllu }: ConlluSentence = sentence;
  if (conllu?.comments.some((comment) => /^# new(par|doc)\b/.test(comment))) paragraphs.push([]);
  paragraphs[paragraphs.length - 1].push(sentence);
}
const gold = paragraphs.flat();
const texts = paragraphs.map((sentences) => sentences.map(({ text }) => text).join(" "));

const alone = gold.map(({ text = "" }) => splitText(text));
const { words } = evaluate(gold, alone);
console.log(`words, a sentence at a time: F1 ${words.f1} of ${words.n}`);
console.log(`sentences wrongly cut: ${alone.filter(({ length }) => length > 1).length} of ${gold.length}`);

// With each sentence as one token, the measure of words is one of sentences.
const asTokens = (sentences: { text?: string }[]): ConlluSentence => ({
  tokens: sentences.map(({ text = "" }) => ({ text })),
});
const found = texts.map((text) => [asTokens(splitText(text))]);
const { p, r, f1 } = evaluate(paragraphs.map(asTokens), found).words;
console.log(`sentences, a paragraph at a time: precision ${p}, recall ${r}, F1 ${f1}`);

const before = process.cpuUsage();
for (let round = 0; round < ROUNDS; round++) for (const text of texts) splitText(text);
const { user, system } = process.cpuUsage(before);
console.log(`CPU time: ${((user + system) / ROUNDS / words.n).toFixed(2)} µs a word`);
