import { access, constants, mkdir, rename, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { SrlError } from "../base/errors.ts";
import type { Method } from "../induction/cluster.ts";
import type { Seeding } from "../induction/seeds.ts";
import { formatOf, type InputFormat, readLines, sourceName } from "../runtime/node/input.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { induce, lazyLabeler, loadArg2vec } from "../runtime/node-induction.ts";

export interface InduceOptions extends Method {
  out: string;
  from?: InputFormat;
  arg2vec?: string;
  model?: string;
  identify?: boolean;
  seeds: Seeding;
  quiet?: boolean;
}

/** Writes the file whole or not at all, so that an interrupted run leaves an earlier result as it was. */
async function replaceFile(path: string, data: string | AsyncIterable<string>): Promise<void> {
  await writeFile(`${path}.partial`, data);
  await rename(`${path}.partial`, path);
}

export async function runInduce(path: string, options: InduceOptions): Promise<void> {
  const { out, quiet, from = formatOf(path) } = options;
  const model = await loadArg2vec(options.arg2vec);
  try {
    await mkdir(out, { recursive: true });
    await access(out, constants.W_OK);
  } catch (cause) {
    throw new SrlError("file_unwritable", `cannot write to the folder ${out}: ${(cause as Error).message}`, { cause });
  }

  // Where the file is missing, reading it says so.
  const total = (await stat(path).catch(() => undefined))?.size;
  const analysing = new Progress("Analysing", { total, quiet });
  let clustering: Progress | undefined;
  let bytes = 0;
  const lines = readLines(path, (count) => {
    bytes += count;
  });
  const source = sourceName(path);
  const result = await induce(lines, {
    ...options,
    format: from,
    source,
    model,
    labeler: lazyLabeler(options.model),
    onProgress(progress) {
      if (progress.stage === "analysing") return analysing.update(bytes, `${formatCount(progress.words)} words`);
      analysing.clear();
      clustering ??= new Progress("Clustering", { total: 1, quiet });
      clustering.update(progress.share);
    },
  }).finally(() => (clustering ?? analysing).clear());

  const [clusters, report] = ["clusters.jsonl", "report.html"].map((name) => join(out, name));
  await replaceFile(clusters, result.clusters());
  await replaceFile(report, result.report(basename(source)));
  const counts = `${formatCount(result.arguments)} arguments of ${formatCount(result.verbs.length)} verbs`;
  analysing.finish(`Clustered ${counts} in ${formatCount(result.sentences)} sentences: see ${report} and ${clusters}`);
}
