import { SrlError } from "../../../src/base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../../../src/base/limits.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import { Pack, type PackContents, writePack } from "../../../src/model/pack.ts";
import { addFactuality } from "../data/factuality.ts";
import { corpusPaths } from "../data/folder.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { senseEntries } from "../lexicon/entries.ts";
import { exampleSentences } from "../lexicon/examples.ts";
import { readFrames } from "../lexicon/frames.ts";
import { tally } from "../network/inventory.ts";
import type { TrainingSentence } from "../network/sentences.ts";

export interface InputOptions {
  corpus?: string;
  dev?: string[];
  treebank?: string[];
  frames?: string;
  vectors?: string[];
  examples: boolean;
  glosses?: boolean;
  /** Judgements of whether the training data's events happened. */
  factuality?: string;
}

export interface HeldOut {
  path: string;
  sentences: CorpusSentence[];
}

/** Everything labelled that a run learns from or is measured on. */
export interface Inputs {
  train: TrainingSentence[];
  /** Sentences with trees alone. */
  treebank: CorpusSentence[];
  examples: TrainingSentence[];
  heldOut: HeldOut[];
  lexicon: Lexicon;
  lexiconContents: PackContents;
  vectorFiles: string[];
}

export const DEFAULT_CORPUS = "corpus";
/** Longer examples are whole paragraphs, which cost much and have one frame. */
const MAX_EXAMPLE_WORDS = 80;
const MAX_ENCODED_EXAMPLE_WORDS = 30;

/** The examples that are worth a pretrained encoder's time: the short ones, and those of a sense that has little else. */
export function encodedExamples({ examples, train }: Inputs): TrainingSentence[] {
  const isShort = ({ tokens }: TrainingSentence): boolean => tokens.length <= MAX_ENCODED_EXAMPLE_WORDS;
  const sensesOf = ({ frames = [] }: TrainingSentence): string[] => frames.map(({ sense }) => sense);
  const counts = tally([...train, ...examples.filter(isShort)].flatMap(sensesOf));
  return examples.filter((example) => isShort(example) || sensesOf(example).some((sense) => !counts.has(sense)));
}

export const hasTree = ({ tokens }: CorpusSentence): boolean => tokens.every((token) => token.deprel !== undefined);

async function readChecked(path: string, needs: { trees?: boolean; roles?: boolean }): Promise<CorpusSentence[]> {
  const sentences = await readTrainingFiles([path]);
  const fault = (cause: string): SrlError => new SrlError("corpus_invalid", `${path}: ${cause}`);
  for (const [i, sentence] of sentences.entries()) {
    const place = `sentence ${sentence.id ?? i + 1}`;
    const { length } = sentence.tokens;
    if (length > MAX_SENTENCE_WORDS)
      throw fault(`${place} has ${length} words, and the limit is ${MAX_SENTENCE_WORDS}`);
    if (needs.trees && !hasTree(sentence)) throw fault(`${place} has no dependency tree, which training needs`);
    if (sentence.frames?.some(({ sense }) => sense === "")) throw fault(`${place} has a predicate without a sense`);
  }
  if (!needs.roles) return sentences.map((sentence) => ({ ...sentence, frames: undefined }));
  if (!sentences.some(({ frames }) => frames?.some((frame) => frame.arguments.length > 0))) {
    throw fault("it has no semantic roles; give a file of trees alone with --treebank");
  }
  // In a file that has roles, a sentence without their columns has no predicates.
  return sentences.map((sentence) => ({ ...sentence, frames: sentence.frames ?? [] }));
}

/** Reads and checks every labelled file. Without `files`, the corpus folder gives the training data and the defaults. */
export async function readInputs(files: string[], options: InputOptions): Promise<Inputs> {
  const folder = options.corpus ?? (files.length === 0 ? DEFAULT_CORPUS : undefined);
  const corpus = folder === undefined ? undefined : corpusPaths(folder);
  const own = files.length === 0 ? corpus : undefined;
  const readAll = async (
    paths: (string | undefined)[],
    needs: Parameters<typeof readChecked>[1],
  ): Promise<HeldOut[]> => {
    const sets: HeldOut[] = [];
    for (const path of paths) if (path !== undefined) sets.push({ path, sentences: await readChecked(path, needs) });
    return sets;
  };
  const joined = (sets: HeldOut[]): CorpusSentence[] => sets.flatMap(({ sentences }) => sentences);

  const train = joined(await readAll([own?.train, ...files], { trees: true, roles: true }));
  if (options.factuality !== undefined) await addFactuality(train, options.factuality);
  const treebank = joined(await readAll([own?.gum, ...(options.treebank ?? [])], { trees: true }));
  const heldOut = await readAll([own?.dev, ...(options.dev ?? [])], { roles: true });
  const frames = options.frames ?? corpus?.frames;
  if (options.glosses && !frames)
    throw new SrlError("option_invalid", "--glosses needs the lexicon: give --corpus or --frames");
  const rolesets = frames ? readFrames(frames) : [];
  const examples = options.examples ? exampleSentences(rolesets, joined(heldOut)) : [];
  const lexiconContents = Lexicon.toContents(senseEntries(rolesets, train, options.glosses));
  return {
    train,
    treebank,
    examples: examples
      .filter(({ tokens }) => tokens.length <= MAX_EXAMPLE_WORDS)
      .map((sentence) => ({ ...sentence, frames: sentence.frames?.map((frame) => ({ ...frame, example: true })) })),
    heldOut,
    lexicon: Lexicon.fromPack(new Pack(writePack("lexicon", lexiconContents), "lexicon")),
    lexiconContents,
    vectorFiles: options.vectors ?? (corpus?.glove ? [corpus.glove] : []),
  };
}
