import { readFile } from "node:fs/promises";
import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import {
  type Arg2vec,
  type Induction,
  type InductionOptions,
  induce as induceWith,
  openArg2vec,
} from "../induction/index.ts";
import { createLabeler, host, modelPath } from "./node.ts";

/**
 * Reads an arg2vec pack: the bundled English one, unless a path is given.
 * @example
 * const model = await loadArg2vec("de-arg2vec.pack");
 */
export async function loadArg2vec(path = modelPath("en-arg2vec-1")): Promise<Arg2vec> {
  const bytes = await readFile(path).catch((cause: Error) => {
    throw new SrlError("model_unreadable", `${path} cannot be read: ${cause.message}`, { cause });
  });
  return openArg2vec(bytes, path);
}

/** A labeler that is loaded only if some text turns out to need parsing. */
export function lazyLabeler(model?: string): () => Promise<Labeler> {
  let labeler: Promise<Labeler> | undefined;
  return () => {
    labeler ??= createLabeler({ model });
    return labeler;
  };
}

/**
 * Induces the roles of a corpus's verbs, with the bundled models unless others are given.
 * @example
 * const { verbs } = await induce(["She bought roses.", "The roses were bought by him."], { format: "text" });
 */
export async function induce(
  lines: AsyncIterable<string> | Iterable<string>,
  options: Pick<InductionOptions, "format"> & Partial<InductionOptions>,
): Promise<Induction> {
  const { model = await loadArg2vec(), labeler = lazyLabeler() } = options;
  return induceWith(lines, { host, ...options, model, labeler });
}
