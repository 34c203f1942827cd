import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { SrlError } from "../../../src/base/errors.ts";
import { writeCorpus } from "../../../src/formats/index.ts";
import { writeVectors } from "../embeddings/vector-files.ts";
import { writeAtomically } from "../files.ts";
import { joinEwt } from "./ewt.ts";
import { CORPUS_VERSION, MANIFEST, type Manifest, PART_NAMES, type Part } from "./folder.ts";
import { fetchGlove, readGlove } from "./glove.ts";
import { gumFiles, joinGum } from "./gum.ts";
import { checkOut, SOURCES, type Source } from "./sources.ts";

export interface CorpusOptions {
  out: string;
  /** Where checkouts are looked for, and where missing ones are fetched to. The default is sources/ in `out`. */
  sources?: string;
  /** A ready file in place of the public source, or `false` to leave the part out. */
  gum?: string | false;
  glove?: string | false;
}

/** Builds a corpus folder. Every source is read before anything is written, so a fault leaves an older corpus whole. */
export async function buildCorpus(options: CorpusOptions, log: (line: string) => void): Promise<Manifest> {
  const { out, sources = join(out, "sources") } = options;
  const manifest: Manifest = { version: CORPUS_VERSION, sources: {}, parts: {} };
  const find = (source: Source): string => {
    const { path, commit = null } = checkOut(source, sources, log);
    manifest.sources[source.name] = commit;
    return path;
  };

  const [treebank, propbank, frames] = [SOURCES.treebank, SOURCES.propbank, SOURCES.frames].map(find);
  const lexicon = readdirSync(frames)
    .filter((name) => name.endsWith(".xml"))
    .map((name) => ({ name, xml: readFileSync(join(frames, name)) }));
  if (lexicon.length === 0) throw new SrlError("source_invalid", `${frames} has no XML files`);
  const splits = (["train", "dev"] as const).map((split) => ({ split, ...joinEwt(treebank, propbank, split) }));
  const gum = options.gum !== false && (await joinGum(options.gum ? [options.gum] : gumFiles(find(SOURCES.gum))));
  const glove = options.glove !== false && (await readGlove(options.glove ?? fetchGlove(sources, log)));

  const pathOf = (part: Part): string => join(out, PART_NAMES[part]);
  const record = (part: Part, counts: Record<string, number>): void => {
    manifest.parts[part] = counts;
    const summary = Object.entries(counts).map(([unit, count]) => `${count.toLocaleString("en-US")} ${unit}`);
    log(`${pathOf(part)}: ${summary.join(", ")}`);
  };
  rmSync(join(out, MANIFEST), { force: true });
  for (const { split, sentences, dropped } of splits) {
    writeAtomically(pathOf(split), gzipSync(writeCorpus(sentences, "jsonl")));
    const predicates = sentences.reduce((sum, sentence) => sum + (sentence.frames?.length ?? 0), 0);
    record(split, { sentences: sentences.length, predicates, dropped });
  }
  mkdirSync(pathOf("frames"), { recursive: true });
  for (const { name, xml } of lexicon) writeFileSync(join(pathOf("frames"), name), xml);
  record("frames", { files: lexicon.length });
  if (gum) {
    writeAtomically(pathOf("gum"), gzipSync(gum.conllu));
    record("gum", { sentences: gum.sentences });
  }
  if (glove) {
    await writeVectors(pathOf("glove"), glove, "glove");
    record("glove", { words: glove.words.length, dimensions: glove.dimension });
  }
  writeAtomically(join(out, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
  return manifest;
}
