import { basename } from "node:path";
import { seededRandom } from "../../../src/base/random.ts";
import type { ModelCard } from "../../../src/base/types.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { writeAtomically } from "../files.ts";
import { assemble } from "../model/assemble.ts";
import { newCard } from "../model/card.ts";
import { encodedExamples, readInputs } from "../model/inputs.ts";
import { commonLanguage, namedPack } from "../model/named-pack.ts";
import { trainRound } from "../model/round.ts";
import { goldVariants, logOf, type Part, type RunOptions, sourcesOf, taught, workFolder } from "../model/run.ts";
import type { Schedule } from "../network/epochs.ts";
import { Learner } from "../network/learner.ts";
import { digest, Steps } from "../steps.ts";
import { CANDIDATES_PER_WORD, chooseText } from "./choose.ts";
import { Lessons } from "./lessons.ts";
import { initialize, STUDENTS, type StudentSize, studentBlueprint, trainedStudent } from "./student.ts";

export interface DistilOptions extends Omit<RunOptions, "language"> {
  teacher: string;
  encoder?: string;
  /** The model that gives the student its word vectors and, if they fit, its first weights. */
  from: string;
  /** The model that chooses the text, if not that one. */
  chooser?: string;
  size: StudentSize;
  /** Labeled files in place of the corpus folder's. */
  labeled?: string[];
  words: number;
  candidates?: number;
  epochs: number;
  rate?: number;
  dropout?: number;
  density?: number;
}

/** The share of each source that an epoch takes; of the training files it takes all. */
const SHARES = { treebank: 0.5, variants: 0.4, examples: 0.3, text: 0.5 };
const SCHEDULES = {
  warm: { rate: 2e-3, dropout: 0.12, updateWords: 2600 },
  cold: { rate: 5e-3, dropout: 0.06, updateWords: 2000 },
};

/** Has a teacher label raw text, trains a student on its distributions and on the labeled data, and writes the student's pack. */
export async function distil(paths: string[], options: DistilOptions): Promise<void> {
  const { out, seed, quiet, size, labeled = [] } = options;
  const work = workFolder(options);
  const log = logOf(options);
  const [teacher, earlier] = [await namedPack(options.teacher), await namedPack(options.from)];
  const chooser = options.chooser ? await namedPack(options.chooser) : earlier;
  const language = commonLanguage(teacher, earlier);
  commonLanguage(teacher, chooser);
  const inputs = await readInputs(labeled, options);
  const factual = teacher.pack.value<NetworkShape>("network").factualWidth !== undefined;
  const blueprint = studentBlueprint(size, earlier.pack, inputs, { language, factual });
  // Steps are named by what they depend on, so students that share a work folder share the teacher's labels.
  const steps = new Steps(work, ["distil"], () => {});

  const candidates = Math.max(options.words, options.candidates ?? CANDIDATES_PER_WORD * options.words);
  const heldOut = inputs.heldOut.flatMap(({ sentences }) => sentences);
  const choice = { student: chooser, known: inputs.train, heldOut, language, candidates, seed, quiet };
  const ranked = await chooseText(paths, choice, steps);

  const lessons = new Lessons(teacher.bytes, steps, { ...options, work });
  const treebank = await lessons.on("the treebank", inputs.treebank);
  const examples = await lessons.on("the lexicon's examples", encodedExamples(inputs));
  const labelled = await lessons.on("text", ranked, options.words);
  lessons.dispose();
  const random = seededRandom(seed);
  const parts: Part[] = [
    { sentences: inputs.train, share: 1 },
    { sentences: treebank, share: SHARES.treebank },
    { sentences: goldVariants({ ...inputs, treebank }, { language, seed }), share: SHARES.variants },
    { sentences: taught(examples, language, random), share: SHARES.examples },
    { sentences: taught(labelled, language, random), share: SHARES.text },
  ];

  const learner = await Learner.open(blueprint, options.threads);
  const isWarm = initialize(learner.parameters, blueprint, earlier.pack, seed);
  log(isWarm ? `Starting from the weights of ${options.from}` : "Starting from random weights");
  const usual = SCHEDULES[isWarm ? "warm" : "cold"];
  const { rate = usual.rate, dropout = usual.dropout, density, epochs } = options;
  const schedule: Schedule = { ...usual, rate, dropout, density, epochs, seed };
  const run = digest([blueprint.contents.meta, schedule, earlier.bytes, ...parts.flatMap((part) => part.sentences)]);
  await trainRound(
    learner,
    await sourcesOf(parts, blueprint),
    schedule,
    steps.path("Training", run),
    "Training",
    quiet,
  );
  const provenance = {
    factuality: options.factuality,
    language,
    hasText: true,
    teacher: teacher.pack.value<ModelCard>("card"),
  };
  const card = newCard(basename(out, ".pack"), labeled, provenance);
  const { contents, source } = trainedStudent(blueprint, learner.parameters);
  const pack = await assemble(contents, inputs, card, { source, classifiers: STUDENTS[size].classifiers, seed, log });
  await learner.close();
  writeAtomically(out, pack);
  log(`Wrote ${out}, ${(pack.length / 1e6).toFixed(1)} MB`);
}
