// What the commands that train a network share.
import { statSync } from "node:fs";
import { SrlError } from "../../../src/base/errors.ts";
import { type Random, seededRandom } from "../../../src/base/random.ts";
import { english, languageOf } from "../../../src/language/index.ts";
import { variantsOf, withVariants } from "../english/variants.ts";
import type { Source } from "../network/epochs.ts";
import { toInstances } from "../network/instances.ts";
import type { TrainingSentence } from "../network/sentences.ts";
import type { Blueprint } from "./blueprint.ts";
import type { InputOptions, Inputs } from "./inputs.ts";

export interface RunOptions extends InputOptions {
  out: string;
  work?: string;
  language: string;
  seed: number;
  threads: number;
  quiet?: boolean;
}

/** Sentences, and the share of them that one epoch takes. */
export interface Part {
  sentences: readonly TrainingSentence[];
  share: number;
}

export const logOf =
  ({ quiet }: { quiet?: boolean }) =>
  (message: string): void =>
    void (quiet || process.stderr.write(`${message}\n`));

/** Checks `--out` before any work, and gives the folder for checkpoints. */
export function workFolder({ out, work }: Pick<RunOptions, "out" | "work">): string {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SrlError("file_unwritable", `${out} is a folder, and --out names the pack to write`);
  }
  return work ?? `${out}.work`;
}

export const isEnglish = (language: string): boolean => languageOf(language) === english;

/** The labeled sentences rewritten as users might type them, in a language that has such rewrites. */
export function goldVariants(
  { train, treebank }: Inputs,
  { language, seed }: Pick<RunOptions, "language" | "seed">,
): TrainingSentence[] {
  const random: Random = seededRandom(seed);
  return isEnglish(language) ? variantsOf([...train, ...treebank], random) : [];
}

/** A teacher's sentences as a student sees them: some roughened, and with the plain forms of their clauses. */
export const taught = (sentences: TrainingSentence[], language: string, random: Random): TrainingSentence[] =>
  isEnglish(language) ? withVariants(sentences, random) : sentences;

export async function sourcesOf(parts: readonly Part[], { shape, source }: Blueprint): Promise<Source[]> {
  const sentences = parts.flatMap((part) => part.sentences);
  await source.prepare(sentences);
  const instances = toInstances(sentences, shape);
  return parts.map((part) => ({ instances: instances.splice(0, part.sentences.length), share: part.share }));
}
