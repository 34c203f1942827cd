import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";

export const CORPUS_VERSION = 1;
export const MANIFEST = "manifest.json";

export const PART_NAMES = {
  train: "ewt-train.jsonl.gz",
  dev: "ewt-dev.jsonl.gz",
  frames: "frames",
  gum: "gum.conllu.gz",
  glove: "glove.txt",
} as const;
export type Part = keyof typeof PART_NAMES;

/** Says what a corpus folder holds. It is written last, so a folder that has one is complete. */
export interface Manifest {
  version: number;
  /** The commit of each git checkout that was read; `null` for a plain copy. */
  sources: Record<string, string | null>;
  parts: Partial<Record<Part, Record<string, number>>>;
}

/** `gum` and `glove` are missing where the corpus was built without them. */
export interface CorpusPaths {
  train: string;
  dev: string;
  /** The folder of the lexicon's XML files. */
  frames: string;
  gum?: string;
  glove?: string;
}

/**
 * The files of a folder that `srl-train data` built.
 * @example
 * const sentences = await readTrainingFiles([corpusPaths("corpus").train]);
 */
export function corpusPaths(folder: string): CorpusPaths {
  const fault = (cause: string): SrlError =>
    new SrlError("corpus_missing", `${cause}; build the corpus with: srl-train data --out ${folder}`);
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) throw fault(`${path} does not exist`);
  let manifest: Partial<Manifest> | null;
  try {
    manifest = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw fault(`${path} is damaged (${(error as Error).message})`);
  }
  if (manifest?.version !== CORPUS_VERSION) {
    throw fault(`${path} has version ${manifest?.version ?? "none"}, and this release reads ${CORPUS_VERSION}`);
  }
  const pathOf = (part: Part): string => {
    const file = join(folder, PART_NAMES[part]);
    if (!existsSync(file)) throw fault(`${file} is missing`);
    return file;
  };
  return {
    train: pathOf("train"),
    dev: pathOf("dev"),
    frames: pathOf("frames"),
    gum: manifest.parts?.gum && pathOf("gum"),
    glove: manifest.parts?.glove && pathOf("glove"),
  };
}
