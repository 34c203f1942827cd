import type { FileRange } from "../corpora/files.ts";
import { FINER_PARTS } from "./summaries.ts";
import type { JobResult, Output, Round, SummaryFile, Task } from "./tasks.ts";

/** How many files one merge step reads. */
const FAN_IN = 16;
/** What one merge step should read at most. */
const MERGE_BYTES = 4 * 1024 * 1024;
/** An assign step holds all its lines in memory, so it takes few shards. */
const SHARDS_AN_ASSIGNMENT = 2;
/** A download reads one file for each assign step, and a request may read only so many. */
const MAX_ASSIGNMENTS = 900;

function groupsOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

const total = (outputs: readonly Output[], field: keyof Output & keyof JobResult): number =>
  outputs.reduce((sum, output) => sum + (output[field] ?? 0), 0);

/**
 * One level of the tree that merges summaries. Each level joins `FAN_IN` files into one, and cuts the verbs into as
 * many more parts as it takes to keep every step under `budget`. So a step's size does not grow with the corpus.
 */
export function planMerge(outputs: readonly Output[], budget = MERGE_BYTES): Round {
  const byPart: SummaryFile[][] = [];
  for (const { summaries } of outputs) {
    if (!summaries) continue;
    byPart[summaries.part] ??= [];
    byPart[summaries.part].push(summaries);
  }
  const groups = byPart.flatMap((files) => groupsOf(files, FAN_IN));
  const cut = (ways: number) =>
    groups.flatMap((files) =>
      Array.from({ length: ways }, (_, way) => {
        const width = FINER_PARTS / ways;
        const sources = files.map(
          ({ name, offsets }): FileRange => [name, offsets[way * width], offsets[(way + 1) * width]],
        );
        return {
          kind: "merge",
          sources,
          part: files[0].part * ways + way,
          parts: files[0].parts * ways,
        } satisfies Task;
      }),
    );
  const fits = ({ sources }: { sources: FileRange[] }): boolean =>
    sources.reduce((bytes, [, start, end]) => bytes + end - start, 0) <= budget;
  let ways = 1;
  while (ways < FINER_PARTS && !cut(ways).every(fits)) ways *= 2;

  const pooled = outputs.flatMap((output) => output.pooled ?? []);
  const pools = groupsOf(pooled, FAN_IN).map((sources): Task => ({ kind: "pool", sources }));
  return { stage: "merge", tasks: [...cut(ways), ...pools] };
}

/** Clustering, once the merging has come down to one file for each part. */
export function planCluster(outputs: readonly Output[]): Round | undefined {
  const [pooled, ...others] = outputs.flatMap((output) => output.pooled ?? []);
  if (others.length > 0) return undefined;
  const batches = outputs.flatMap((output) => output.batches ?? []);
  return { stage: "cluster", tasks: batches.map((summaries) => ({ kind: "cluster", summaries, pooled })) };
}

export function planAssign(analyses: readonly Output[]): Round {
  let sentences = 0;
  const shards = analyses.map((analysis) => {
    const firstSentence = sentences;
    sentences += analysis.sentences ?? 0;
    return { file: analysis.arguments as string, firstSentence };
  });
  const size = Math.max(SHARDS_AN_ASSIGNMENT, Math.ceil(shards.length / MAX_ASSIGNMENTS));
  return {
    stage: "assign",
    tasks: groupsOf(shards, size).map((shards) => ({ kind: "assign", shards })),
  };
}

export function planReport(
  analyses: readonly Output[],
  clusterings: readonly Output[],
  parts: readonly Output[],
): Round {
  const result: JobResult = {
    sentences: total(analyses, "sentences"),
    words: total(analyses, "words"),
    verbs: total(clusterings, "verbs"),
    assignments: total(clusterings, "assignments"),
    clusterParts: parts.length,
    clusterBytes: total(parts, "clusterBytes"),
  };
  const foreign = analyses.flatMap((analysis) => analysis.foreign ?? []);
  if (total(foreign, "words") > result.words / 2) result.warnings = [foreign[0].warning];
  return { stage: "report", tasks: [{ kind: "report", result }] };
}
