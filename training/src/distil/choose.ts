// A teacher is ten times slower than its student, so the student reads several times the text and says where it is unsure.

import { chunksOf } from "../../../src/base/chunks.ts";
import { SrlError } from "../../../src/base/errors.ts";
import { sigmoid } from "../../../src/base/probability.ts";
import { seededRandom } from "../../../src/base/random.ts";
import type { CorpusSentence, Token } from "../../../src/base/types.ts";
import { Analyzer } from "../../../src/labeling/analyzer.ts";
import type { Scores } from "../../../src/model/model.ts";
import { BATCH_WORDS } from "../../../src/model/model.ts";
import type { Pack } from "../../../src/model/pack.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { host } from "../../../src/runtime/node.ts";
import { namesAndSizes } from "../embeddings/text.ts";
import type { NamedPack } from "../model/named-pack.ts";
import { tally } from "../network/inventory.ts";
import { countWords } from "../network/sentences.ts";
import { digest, type Steps } from "../steps.ts";
import { sampleText } from "./text.ts";

export interface Choice {
  student: NamedPack;
  /** The labeled sentences that it has learned from. */
  known: readonly CorpusSentence[];
  /** Text that overlaps these is left out. */
  heldOut: readonly CorpusSentence[];
  language: string;
  /** How many words it reads. */
  candidates: number;
  seed: number;
  quiet?: boolean;
}

export const CANDIDATES_PER_WORD = 2.5;
/** What doubt of each decision weighs. A missed verb loses a whole frame. */
const WEIGHTS = { head: 1, tag: 0.5, predicate: 2, rareVerb: 1 };
/** Added to a sentence's length, so that one doubtful word does not carry a fragment to the top. */
const OVERHEAD_WORDS = 4;
/** Tables, code and lists of names are doubted most and teach least. */
const MIN_WORDY_SHARE = 0.7;
const VERBLESS_FACTOR = 0.5;

/** The probability that is left to all but the best label. */
function doubt(scores: Float32Array): number {
  let [peak, sum] = [-Infinity, 0];
  for (const score of scores) peak = Math.max(peak, score);
  for (const score of scores) if (score > peak - 6) sum += Math.exp(score - peak);
  return 1 - 1 / sum;
}

/** What the sentence might teach, for each word that the teacher must read. */
function worth(tokens: Token[], scores: Scores, sentence: number, verbCounts: Map<string, number>): number {
  const { length } = tokens;
  if (tokens.filter(({ text }) => /\p{L}/u.test(text)).length < MIN_WORDY_SHARE * (length - 1)) return 0;
  const arcs = scores.arcs(sentence);
  let sum = 0;
  for (const [i, { upos, lemma }] of tokens.entries()) {
    if (upos === "PUNCT") continue;
    const isPredicate = sigmoid(scores.isPredicate(sentence, i));
    sum += WEIGHTS.predicate * Math.min(isPredicate, 1 - isPredicate);
    if (upos === "PROPN" || upos === "X") continue;
    sum += WEIGHTS.head * doubt(arcs.subarray(i * length, (i + 1) * length));
    sum += WEIGHTS.tag * doubt(scores.tags(sentence, i));
    if (upos === "VERB") sum += WEIGHTS.rareVerb / (2 + (verbCounts.get(lemma) ?? 0));
  }
  const hasVerb = tokens.some(({ upos }) => upos === "VERB" || upos === "AUX");
  return (sum * (hasVerb ? 1 : VERBLESS_FACTOR)) / (length + OVERHEAD_WORDS);
}

/** Parses a batch from its words alone, and shows each sentence with the network's scores and its place in the batch. */
export async function parseWords(
  analyzer: Analyzer,
  batch: readonly CorpusSentence[],
  use: (tokens: Token[], scores: Scores, place: number) => void,
): Promise<void> {
  const questions = batch.map(({ tokens }) => ({
    sentence: { tokens: tokens.map(({ text }) => ({ text, start: 0, end: 0 })), parsed: false },
  }));
  await analyzer.analyze(questions, undefined, (scores, analyses) => {
    for (const [s, { tokens }] of analyses.entries()) use(tokens, scores, s);
  });
}

/**
 * All the sentences, those that the student would learn most from first. They are ranked within their files, so any
 * first part of the list has the files in their proportions.
 */
async function rankByDoubt(
  files: readonly CorpusSentence[][],
  student: Pack,
  known: readonly CorpusSentence[],
  quiet?: boolean,
): Promise<CorpusSentence[]> {
  const analyzer = await Analyzer.open(student, host);
  const verbs = known.flatMap(({ tokens }) => tokens.filter(({ upos }) => upos === "VERB"));
  const verbCounts = tally(verbs.map(({ text, lemma = text }) => lemma));
  const progress = new Progress("Choosing text", { total: countWords(files.flat()), unit: "words", quiet });
  const places = new Map<CorpusSentence, number>();
  let done = 0;
  for (const file of files) {
    const worths: [CorpusSentence, number][] = [];
    const byLength = [...file].sort((a, b) => b.tokens.length - a.tokens.length);
    for (const batch of chunksOf(byLength, ({ tokens }) => tokens.length, BATCH_WORDS)) {
      await parseWords(analyzer, batch, (tokens, scores, s) => {
        worths.push([batch[s], worth(tokens, scores, s, verbCounts)]);
      });
      done += countWords(batch);
      progress.update(done);
    }
    for (const [rank, [sentence]] of worths.sort((a, b) => b[1] - a[1]).entries()) {
      places.set(sentence, rank / file.length);
    }
  }
  progress.finish();
  analyzer.model.dispose();
  return [...places].sort((a, b) => a[1] - b[1]).map(([sentence]) => sentence);
}

/** A sample of the text's sentences, in the order in which a teacher should label them. */
export async function chooseText(paths: readonly string[], choice: Choice, steps: Steps): Promise<CorpusSentence[]> {
  const { student, known, heldOut, language, candidates, seed, quiet } = choice;
  const text = namesAndSizes(paths);
  const ranked = await steps.run(
    "Choosing text",
    [digest([student.bytes]), text, candidates, seed, heldOut],
    async () =>
      rankByDoubt(
        await sampleText(paths, candidates, heldOut, language, seededRandom(seed)),
        student.pack,
        known,
        quiet,
      ),
  );
  if (ranked.length === 0) throw new SrlError("corpus_invalid", `${paths.join(", ")}: there is no sentence to label`);
  return ranked;
}
