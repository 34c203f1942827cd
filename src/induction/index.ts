export { type AnalysisOptions, analyseShard, type ShardAnalysis } from "./analyse.ts";
export { type Arg2vec, openArg2vec } from "./arg2vec.ts";
export { type Assignment, assignShard, type RoleTable, type ShardArguments, verbsOf } from "./assign.ts";
export {
  type Clusterer,
  type ClustererOptions,
  clusterCost,
  createClusterer,
  type Method,
  type VerbResult,
} from "./cluster.ts";
export { type ClusterEvaluation, type Clustered, evaluateClusters, readClusters } from "./evaluate.ts";
export type { Example } from "./examples.ts";
export { type Cues, type GuideSetting, parseGuide } from "./guide.ts";
export {
  type CorpusPart,
  type Induction,
  type InductionOptions,
  type InductionProgress,
  induce,
  induceParts,
} from "./induce.ts";
export { type ClusterScores, type ScoredArgument, scoreClusters } from "./metrics.ts";
export { CORPUS_FORMATS, type CorpusFormat } from "./passages.ts";
export { type ReportOptions, renderReport } from "./report/render.ts";
export { type ReportSelection, selectForReport } from "./report/selection.ts";
export type { ReportVerb } from "./report/verb.ts";
export type { InducedRole, VerbRoles } from "./roles.ts";
export { type InductionSettings, readSettings, SETTING_CHOICES } from "./settings.ts";
export { type Shard, type ShardOptions, shardLines } from "./shards.ts";
export { mergeSummaries, partOf, requireVerbs, type Summary } from "./summary.ts";
