// The tables of docs/induction.md.
// tsx bench/induction.ts CORPUS [--arg2vec PACK] [--model PACK], where CORPUS is a folder from `srl-train data`.
// tsx bench/induction.ts --gold FILE compares the systems on any other corpus with trees and roles.
import { parseArgs } from "node:util";
import { seededRandom } from "../src/base/random.ts";
import type { CorpusSentence } from "../src/base/types.ts";
import { scoreClusters } from "../src/induction/index.ts";
import { formatCount } from "../src/runtime/node/progress.ts";
import { createLabeler } from "../src/runtime/node.ts";
import { loadArg2vec } from "../src/runtime/node-induction.ts";
import { corpusPaths } from "../training/src/data/folder.ts";
import { readTrainingFiles } from "../training/src/data/training-files.ts";
import { clusterGold, hideRoles, SYSTEMS, verbFramesOnly } from "../training/src/induction/comparison.ts";
import { scorePairs, topClasses } from "../training/src/induction/verbnet.ts";
import { readFrames } from "../training/src/lexicon/frames.ts";
import { table } from "./report.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { arg2vec: { type: "string" }, model: { type: "string" }, gold: { type: "string" } },
});
const model = await loadArg2vec(values.arg2vec);
const readGold = async (path: string): Promise<CorpusSentence[]> =>
  (await readTrainingFiles([path])).map(verbFramesOnly);

async function compare(title: string, corpus: CorpusSentence[], gold: CorpusSentence[]): Promise<void> {
  const rows: string[][] = [];
  let identified = "";
  for (const [name, system] of SYSTEMS) {
    const { scored, found } = await clusterGold(corpus, gold, { ...system, model });
    const { weighted, unweighted } = scoreClusters(scored);
    rows.push([name, ...[...Object.values(weighted), ...Object.values(unweighted)].map((score) => score.toFixed(1))]);
    const right = scored.filter(({ cluster }) => cluster !== undefined).length;
    identified = `${formatCount(right)} of ${formatCount(scored.length)} arguments are among the ${formatCount(found)} clustered`;
  }
  const measures = ["PU", "CO", "F1", "HO", "CM", "V1"];
  console.log(
    `${title}: ${identified}.\n\n${table(["System", ...measures, ...measures.map((name) => `u${name}`)], rows)}`,
  );
}

async function compareOnGold(title: string, path: string): Promise<void> {
  const gold = await readGold(path);
  await compare(`${title}, gold trees and arguments`, gold.map(hideRoles), gold);
}

async function compareOnParses(title: string, path: string): Promise<void> {
  const gold = await readGold(path);
  const labeler = await createLabeler({ model: values.model });
  const sentences = gold.map(({ tokens }) => ({ tokens: tokens.map(({ text }) => text) }));
  await compare(`${title}, automatic trees and arguments`, await labeler.parse({ sentences }), gold);
}

function testPredicates(frames: string): void {
  const classes = topClasses(readFrames(frames));
  const verbs = [...model.predicates.keys()].filter((verb) => classes.has(verb) && model.words.rowOf(verb) > 0);
  const random = seededRandom(1);
  const vectors: Record<string, (verb: string) => Float32Array> = {
    Random: () => Float32Array.from({ length: 80 }, () => random() - 0.5),
    word2vec: (verb) => model.wordVector(verb),
    arg2vec: (verb) => model.predicateVector(verb) as Float32Array,
  };
  const rows = Object.entries(vectors).map(([name, vectorOf]) => {
    const { area, f1 } = scorePairs(
      verbs.map((verb) => ({ vector: vectorOf(verb), classes: classes.get(verb) ?? [] })),
    );
    return [name, area.toFixed(1), f1.toFixed(1)];
  });
  console.log(
    `VerbNet: all pairs of ${formatCount(verbs.length)} verbs.\n\n${table(["Vectors", "Area", "Best F1"], rows)}`,
  );
}

if (values.gold) {
  await compareOnGold(values.gold, values.gold);
} else {
  const { train, dev, frames } = corpusPaths(positionals[0] ?? "corpus");
  await compareOnGold("Table 1. EWT train", train);
  // The parser and the argument identifier have seen the training set.
  await compareOnParses("Table 2. EWT dev", dev);
  testPredicates(frames);
}
