import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import type { CorpusSentence, CorpusToken } from "../../../src/base/types.ts";
import { readCorpus } from "../../../src/formats/index.ts";
import { readSkeletons, type Skeleton } from "./skeleton.ts";
import { spanHead } from "./span-head.ts";

export interface JoinedSplit {
  sentences: CorpusSentence[];
  /** Sentences that PropBank lacks, or cuts into a different number of words. */
  dropped: number;
}

function read(path: string): string {
  if (!existsSync(path)) throw new SrlError("source_invalid", `${path} is missing from its checkout`);
  return readFileSync(path, "utf8");
}

/**
 * Puts PropBank's roles on the English Web Treebank's trees. PropBank's files have no words, so sentences are paired
 * by their place in the document.
 */
export function joinEwt(treebank: string, propbank: string, split: "train" | "dev"): JoinedSplit {
  const joined: JoinedSplit = { sentences: [], dropped: 0 };
  for (const document of read(join(treebank, "file-lists", `files.${split}`)).match(/\S+/g) ?? []) {
    const source = join(treebank, "sources", document);
    const labels = join(propbank, document.replace("/", "/00/").replace(/\.conllu$/, ".gold_skel"));
    const skeletons = existsSync(labels) ? readSkeletons(read(labels), labels) : [];
    for (const [index, tree] of readCorpus(read(source), "conllu", { source }).entries()) {
      if (skeletons[index]?.length === tree.tokens.length) joined.sentences.push(joinSentence(tree, skeletons[index]));
      else joined.dropped++;
    }
  }
  if (joined.sentences.length === 0) {
    throw new SrlError("source_invalid", `${propbank} has labels for no ${split} sentence of ${treebank}`);
  }
  return joined;
}

function joinSentence({ id, text, tokens }: CorpusSentence, skeleton: Skeleton): CorpusSentence {
  const frames = skeleton.frames.map((frame) => ({
    ...frame,
    arguments: frame.arguments.map(({ role, span }) => ({ role, head: spanHead(tokens, span), span })),
  }));
  return { id, ...withOffsets(text ?? "", tokens), frames };
}

/** Where the words do not spell the text, the text becomes the words with spaces between them. */
function withOffsets(text: string, words: CorpusToken[]): { text: string; tokens: CorpusToken[] } {
  const tokens: CorpusToken[] = [];
  let end = 0;
  for (const { text: form, ...layers } of words) {
    const start = text.indexOf(form, end);
    if (start < 0) return withOffsets(words.map((word) => word.text).join(" "), words);
    end = start + form.length;
    tokens.push({ text: form, start, end, ...layers });
  }
  return { text, tokens };
}
