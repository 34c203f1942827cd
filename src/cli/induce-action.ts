import { basename, resolve } from "node:path";
import type { TextFormat } from "../base/types.ts";
import { induceParts } from "../induction/induce.ts";
import type { InductionSettings } from "../induction/settings.ts";
import { type DocumentFormat, listInputs } from "../runtime/node/files.ts";
import { STDIN, sourceName } from "../runtime/node/input.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { host } from "../runtime/node.ts";
import { lazyLabeler, loadArg2vec } from "../runtime/node-induction.ts";
import { loadGuide, partsOf } from "./induce-input.ts";
import { ResultFolder } from "./induce-output.ts";
import { checkTextFormat } from "./options.ts";

export interface InduceOptions extends InductionSettings {
  out: string;
  from?: DocumentFormat;
  textColumn?: string;
  textFormat?: TextFormat;
  encoding?: string;
  guide?: string;
  arg2vec?: string;
  model?: string;
  quiet?: boolean;
}

export async function runInduce(named: string[], options: InduceOptions): Promise<void> {
  const { from, textColumn, textFormat, encoding, quiet } = options;
  const paths = named.length > 0 ? named : [STDIN];
  const out = new ResultFolder(options.out);
  const skipped: string[] = [];
  // An earlier result may lie in the corpus's own folder.
  const results = [resolve(out.clusters), resolve(out.report)];
  const files = listInputs(paths, { from, onSkip: (path) => skipped.push(path) }).filter(
    ({ path }) => !results.includes(resolve(path)),
  );
  checkTextFormat(files, textFormat);
  const guide = await loadGuide(options.guide);
  const model = await loadArg2vec(options.arg2vec);
  out.prepare();

  const total = files.reduce((sum, file) => sum + file.bytes, 0) || undefined;
  const analysing = new Progress("Analysing", { total, quiet });
  let clustering: Progress | undefined;
  let bytes = 0;
  const onBytes = (count: number): void => {
    bytes += count;
  };
  const result = await induceParts(partsOf(files, { textColumn, textFormat, encoding, onBytes }), {
    ...options,
    guide,
    model,
    host,
    labeler: lazyLabeler(options.model),
    onProgress(progress) {
      if (progress.stage === "analysing") return analysing.update(bytes, `${formatCount(progress.words)} words`);
      analysing.clear();
      clustering ??= new Progress("Clustering", { total: 1, quiet });
      clustering.update(progress.share);
    },
  }).finally(() => (clustering ?? analysing).clear());

  const more = paths.length > 1 ? ` and ${formatCount(paths.length - 1)} more` : "";
  const first = paths[0] === STDIN ? sourceName(STDIN) : basename(resolve(paths[0]));
  await out.write(result.clusters(), result.report(first + more));
  const counts = `${formatCount(result.arguments)} arguments of ${formatCount(result.verbs.length)} verbs`;
  const left = skipped.length > 0 ? `. Files of no known format were left out: ${formatCount(skipped.length)}` : "";
  analysing.finish(
    `Clustered ${counts} in ${formatCount(result.sentences)} sentences: see ${out.report} and ${out.clusters}${left}`,
  );
}
