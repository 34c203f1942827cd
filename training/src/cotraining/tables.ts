// Tables 3 and 4 of Do, Bethard and Moens (2016) on other data.

import { MAX_SENTENCE_WORDS } from "../../../src/base/limits.ts";
import type { CorpusSentence, Labeler } from "../../../src/base/types.ts";
import { senseLemma } from "../../../src/evaluation/evaluate.ts";
import { JointSolver } from "../../../src/roles/joint/solver.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { host } from "../../../src/runtime/node.ts";
import { reparse } from "../classifiers/corpus.ts";
import { EXTENDED_FEATURES, type FeatureSet } from "../classifiers/features.ts";
import { type LabeledSentence, labeledSentences } from "../classifiers/instances.ts";
import { paperFeatures } from "../classifiers/paper-features.ts";
import { Trainer } from "../classifiers/trainer.ts";
import { sumCounts } from "../counts.ts";
import { corpusPaths } from "../data/folder.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { logOf } from "../model/run.ts";
import { digest, Steps } from "../steps.ts";
import { type CoTrainingOptions, PAPER_OPTIONS } from "./algorithm.ts";
import { bestSense, findPredicates } from "./arguments.ts";
import { auditSelection } from "./audit.ts";
import { openBaseModel, openClassifiers } from "./base-model.ts";
import { type Inference, noJoint, paperJoint, productJoint, simpleJoint } from "./inference.ts";
import { readFramed } from "./labeled.ts";
import {
  describeAdditions,
  formatGains,
  formatResults,
  formatSelections,
  type Result,
  type Selection,
} from "./report.ts";
import { countFrame } from "./scoring.ts";
import { ARGUMENT_TASKS, type Models, startStep, trainCoTrained, trainSupervised } from "./systems.ts";
import { countWords, parseUnlabeled, readUnlabeled } from "./unlabeled.ts";

export interface TablesOptions {
  model?: string;
  corpus: string;
  labeled?: string[];
  test?: string[];
  wordsPerFile?: number;
  /** By default, all. */
  methods?: string[];
  /** Where finished steps are kept until the run ends. */
  steps: string;
  seed: number;
  quiet?: boolean;
}

interface Method {
  name: string;
  features: FeatureSet;
  inference: Inference;
  coTraining?: CoTrainingOptions["selection"];
  /** The method that this one's differences are tested against. */
  against?: string;
  /** The same method without co-training. */
  without?: string;
}

interface Test {
  path: string;
  /** Stands for the file's contents in the names of steps. */
  key: string;
  sentences: LabeledSentence[];
  results: Result[];
  selections: Selection[];
}

const withPaperFeatures = (embeddings: boolean): FeatureSet => ({
  ...EXTENDED_FEATURES,
  identification: paperFeatures("identification", embeddings),
  classification: paperFeatures("classification", embeddings),
});
const PLAIN = { features: withPaperFeatures(false), inference: paperJoint, against: "Baseline" };
const EMBEDDED = { ...PLAIN, features: withPaperFeatures(true) };
const EXTENDED = { ...PLAIN, features: EXTENDED_FEATURES, inference: productJoint };

const METHODS: Method[] = [
  { ...PLAIN, name: "NoJoint", inference: noJoint },
  { ...PLAIN, name: "Simple", inference: simpleJoint },
  { ...PLAIN, name: "Baseline", against: undefined },
  { ...EMBEDDED, name: "WE" },
  { ...PLAIN, name: "CO", coTraining: "disagreement", without: "Baseline" },
  { ...EMBEDDED, name: "WECO", coTraining: "disagreement", without: "WE" },
  { ...EMBEDDED, name: "WECO, by agreement", coTraining: "agreement", without: "WE" },
  { ...EXTENDED, name: "Extended, paper's objective", inference: paperJoint },
  { ...EXTENDED, name: "Extended" },
  { ...EXTENDED, name: "Extended + CO", coTraining: "disagreement", against: "Extended", without: "Extended" },
];

export const METHOD_NAMES: string[] = METHODS.map(({ name }) => name);

/** The named methods, and those that they are compared with. */
function methodsOf(names = METHOD_NAMES): Method[] {
  const named = METHODS.filter(({ name }) => names.includes(name));
  const wanted = new Set(["Baseline", ...named.flatMap(({ name, without }) => [name, without])]);
  return METHODS.filter(({ name }) => wanted.has(name));
}

/** As in CoNLL-2009, the words and predicates are given and the syntax is predicted. A span gets no head to match. */
async function parseTestSet(sentences: CorpusSentence[], labeler: Labeler): Promise<LabeledSentence[]> {
  const parsed = await labeler.parse({
    sentences: sentences.map(({ tokens }) => ({ tokens: tokens.map((t) => t.text) })),
  });
  return parsed.map(({ tokens }, i) => ({ words: tokens, frames: sentences[i].frames ?? [] }));
}

const lemmasOf = (sentences: readonly LabeledSentence[]): Set<string> =>
  new Set(sentences.flatMap(({ frames }) => frames.map(({ sense }) => senseLemma(sense))));

/** For each sentence, the counts of its frames whose lemma the labeled data has, and of the others. */
async function score(
  trainer: Trainer,
  models: Models,
  inference: Inference,
  sentences: LabeledSentence[],
): Promise<Pick<Result, "seen" | "unseen">> {
  const { lexicon } = trainer.resources;
  const known = lemmasOf(trainer.sentences);
  const classifiers = await openClassifiers(trainer, models);
  const solver = new JointSolver(host);
  const result: Pick<Result, "seen" | "unseen"> = { seen: [], unseen: [] };
  for (const { words, frames } of sentences) {
    classifiers.setSentence(words);
    const counts: typeof result = { seen: [], unseen: [] };
    for (const frame of frames) {
      const sense = bestSense(classifiers, lexicon, words, frame.predicate);
      const scores = classifiers.scoreArguments(frame.predicate, sense, [...words.keys()]);
      const found = await inference({ ...scores, roles: trainer.roles, coreRoles: lexicon.coreRoles(sense), solver });
      counts[known.has(senseLemma(frame.sense)) ? "seen" : "unseen"].push(countFrame(frame, sense, found));
    }
    result.seen.push(sumCounts(counts.seen));
    result.unseen.push(sumCounts(counts.unseen));
  }
  solver.dispose();
  return result;
}

/** Trains every method, co-training on the text at `paths`, and returns a Markdown table for each test set. */
export async function paperTables(paths: readonly string[], options: TablesOptions): Promise<string> {
  const { seed } = options;
  const log = logOf(options);
  const base = await openBaseModel(options.model);
  const batches = await readUnlabeled(paths, options.wordsPerFile);
  const labeled = await readTrainingFiles(options.labeled ?? [corpusPaths(options.corpus).train]);
  const files = new Map<string, CorpusSentence[]>();
  for (const path of options.test ?? [corpusPaths(options.corpus).dev]) files.set(path, await readFramed(path));

  const steps = new Steps(options.steps, [base.bytes, seed, ...batches, ...labeled], log);
  const tests: Test[] = [];
  for (const [path, gold] of files) {
    const key = digest(gold);
    const sentences = await steps.run(`Parsing ${path}`, key, () => parseTestSet(gold, base.labeler));
    tests.push({ path, key, sentences, results: [], selections: [] });
  }
  // The classifiers are tested on the parser's trees, so they learn from those.
  const short = labeled.filter(({ tokens }) => tokens.length <= MAX_SENTENCE_WORDS);
  const parsed = await steps.run("Parsing the labeled data", null, () => reparse(base.labeler, short));
  const trainer = new Trainer({ ...base, sentences: labeledSentences(parsed), seed });
  const text = await parseUnlabeled(batches, base.labeler, steps);
  const baseline = await openClassifiers(trainer, await trainSupervised(trainer, PLAIN.features, steps));
  const frames = findPredicates(text, baseline, base.lexicon);
  const known = lemmasOf(trainer.sentences);
  const notes = [`Unlabeled text: ${formatCount(countWords(text))} words.`];
  for (const { name, features, inference, coTraining, against, without } of methodsOf(options.methods)) {
    log(`Method: ${name}`);
    let models = await trainSupervised(trainer, features, steps);
    if (coTraining) {
      const input = { trainer, features, frames, supervised: await openClassifiers(trainer, models) };
      const settings = { ...PAPER_OPTIONS, selection: coTraining };
      const system = await trainCoTrained(input, settings, steps);
      notes.push(`${name} ${describeAdditions(system.additions)}.`);
      for (const task of ARGUMENT_TASKS) {
        const start = await startStep(input, task, steps);
        for (const { sentences, selections } of tests) {
          const tested = lemmasOf(sentences);
          const forUnseen = system.additions[task].added.filter(({ lemma }) => tested.has(lemma) && !known.has(lemma));
          const audit = await auditSelection(input, start, sentences, settings);
          selections.push({ name: `${name}: ${task}`, forUnseen, ...audit });
        }
      }
      models = { ...models, ...system.models };
    }
    for (const { path, key, sentences, results } of tests) {
      const counts = await steps.run(`Scoring ${path}`, [name, key], () =>
        score(trainer, models, inference, sentences),
      );
      results.push({ name, against, without, ...counts });
    }
  }
  steps.remove();
  const tables = tests.flatMap(({ path, results, selections }) => [
    formatResults(path, results, seed),
    formatGains(results, seed),
    formatSelections(selections),
  ]);
  return [...tables, `${notes.join("\n")}\n`].join("\n");
}
