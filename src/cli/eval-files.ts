import { SrlError } from "../base/errors.ts";
import type { CorpusSentence } from "../base/types.ts";
import { Evaluation, senseLemma, withoutSpace } from "../evaluation/evaluate.ts";
import { type CorpusFormat, codecOf, streamBlocks } from "../formats/corpus.ts";
import { parseJsonLine } from "../formats/jsonl.ts";
import { peek } from "../formats/lines.ts";
import { LineError, type Place, show } from "../formats/place.ts";
import { evaluateClusters, isClustered, readClusters } from "../induction/evaluate.ts";
import { formatOf, readLines, readText, STDIN, soundLines, sourceName } from "../runtime/node/input.ts";
import { clustersTable, labelsTable } from "./eval-tables.ts";
import { warn } from "./report.ts";

interface EvalSettings {
  from?: CorpusFormat;
  train?: string;
  encoding?: string;
  json?: boolean;
}

type Lines = AsyncIterable<string>;

/** A line of JSON Lines, or a sentence of a CoNLL file. */
interface Entry {
  sentences: CorpusSentence[];
  characters: string;
  place: Place;
}

async function* readEntries(
  path: string,
  { from: fallback, encoding }: EvalSettings,
  lines: Lines = readLines(path, undefined, encoding),
): AsyncGenerator<Entry, undefined> {
  const named = formatOf(path);
  const format = named === "text" || named === "lines" ? fallback : named;
  const source = sourceName(path);
  if (!format) throw new SrlError("format_unknown", `the name of ${source} does not tell its format: give --from`);
  for await (const block of streamBlocks(lines, format, { source })) {
    const sentences = codecOf(format).parse(block);
    const characters = withoutSpace(sentences.flatMap(({ tokens }) => tokens.map((token) => token.text)).join(""));
    yield { sentences, characters, place: block };
  }
}

/** Pairs the shortest runs of entries that hold the same text, so that each side may split sentences its own way. */
async function* align(sides: AsyncGenerator<Entry, undefined>[], names: string[]): AsyncGenerator<CorpusSentence[][]> {
  for (;;) {
    const [{ value: gold }, { value: answer }] = [await sides[0].next(), await sides[1].next()];
    if (!gold && !answer) return;
    const latest = [gold, answer];
    const runs = latest.map((entry) => [...(entry?.sentences ?? [])]);
    // An answer with no sentence, such as a failed line, misses all that its gold sentence has.
    let unmatched = answer?.characters === "" && gold ? ["", ""] : latest.map((entry) => entry?.characters ?? "");
    while (unmatched.some(Boolean)) {
      const behind = unmatched[0].length < unmatched[1].length ? 0 : 1;
      const [short, long, ahead] = [unmatched[behind], unmatched[1 - behind], latest[1 - behind] as Entry];
      if (!long.startsWith(short)) throw differentText(unmatched, latest as Entry[]);
      if (short.length === long.length) break;
      const entry = (await sides[behind].next()).value;
      if (!entry) throw new LineError(ahead.place, `${names[behind]} ends before this text`, "corpus_mismatch");
      latest[behind] = entry;
      for (const sentence of entry.sentences) runs[behind].push(sentence);
      unmatched = unmatched.map((text, side) => (side === behind ? entry.characters : text.slice(short.length)));
    }
    yield runs;
  }
}

function differentText([expected, found]: string[], [gold, answer]: Entry[]): LineError {
  let at = 0;
  while (expected[at] === found[at]) at++;
  const [wanted, got] = [expected, found].map((text) => show(text.slice(at, at + 20)));
  const cause = `the text goes on ${got}, where ${gold.place.source}, line ${gold.place.line} has ${wanted}`;
  return new LineError(
    answer.place,
    `${cause}; both files must hold the same text in the same order`,
    "corpus_mismatch",
  );
}

async function readLemmas(path: string, settings: EvalSettings): Promise<Set<string>> {
  const lemmas = new Set<string>();
  for await (const { sentences } of readEntries(path, settings)) {
    for (const { sense } of sentences.flatMap(({ frames = [] }) => frames)) lemmas.add(senseLemma(sense));
  }
  return lemmas;
}

async function scoreLabels(gold: string, predicted: string, lines: Lines, settings: EvalSettings): Promise<void> {
  const { train, json } = settings;
  const evaluation = new Evaluation(train === undefined ? undefined : await readLemmas(train, settings));
  const sides = [readEntries(gold, settings), readEntries(predicted, settings, lines)];
  try {
    for await (const runs of align(sides, [gold, predicted].map(sourceName))) evaluation.add(runs[0], runs[1]);
  } finally {
    for (const side of sides) await side.return(undefined);
  }
  const scores = evaluation.scores();
  if (!scores.words) throw new SrlError("corpus_invalid", `${sourceName(gold)} has no sentences`);
  console.log(json ? JSON.stringify(scores, null, 2) : labelsTable(scores));
  if (scores.spans?.f1 === 0 && scores.heads?.f1 > 0) warn("CoNLL files hold no spans; label --to jsonl to score them");
}

async function scoreClusters(gold: string, clusters: string, lines: Lines, settings: EvalSettings): Promise<void> {
  if (settings.train !== undefined) throw new SrlError("invalid_option", "--train is for labels, not for clusters");
  const found = await readClusters(lines, sourceName(clusters));
  const sentences: CorpusSentence[] = [];
  for await (const entry of readEntries(gold, settings))
    for (const sentence of entry.sentences) sentences.push(sentence);
  const scores = evaluateClusters(sentences, found);
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Math.round(100 * value) / 100 : value;
  console.log(settings.json ? JSON.stringify(scores, rounded, 2) : clustersTable(scores));
}

/** Whether a file that starts so is one that `srl induce` wrote. */
function holdsClusters(start: string): boolean {
  try {
    return isClustered(parseJsonLine(start.trimStart().split(/[\r\n]/, 1)[0], { line: 1 }));
  } catch (error) {
    if (error instanceof LineError) return false;
    throw error;
  }
}

/** Runs `srl eval`. */
export async function scoreFiles(gold: string, predicted: string, settings: EvalSettings): Promise<void> {
  if (gold === STDIN && predicted === STDIN)
    throw new SrlError("invalid_option", "only one file can be standard input");
  const source = sourceName(predicted);
  const [start, pieces] = await peek(readText(predicted, undefined, settings.encoding));
  await (holdsClusters(start) ? scoreClusters : scoreLabels)(gold, predicted, soundLines(pieces, source), settings);
}
