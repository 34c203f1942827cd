export { type AnalysisOptions, analyseShard, type ShardAnalysis, type ShardArguments } from "./analyse.ts";
export { type Arg2vec, openArg2vec } from "./arg2vec.ts";
export { type Assignment, assignShard, type RoleTable, verbsOf } from "./assign.ts";
export {
  type Clusterer,
  type ClustererOptions,
  clusterCost,
  createClusterer,
  type Method,
  type VerbResult,
} from "./cluster.ts";
export type { Example } from "./examples.ts";
export { type Induction, type InductionOptions, type InductionProgress, induce } from "./induce.ts";
export { type ClusterScores, type ScoredArgument, scoreClusters } from "./metrics.ts";
export { type ReportOptions, renderReport } from "./report/render.ts";
export { type ReportSelection, selectForReport } from "./report/selection.ts";
export type { ReportVerb } from "./report/verb.ts";
export type { InducedRole, VerbRoles } from "./roles.ts";
export { type CorpusFormat, type Shard, shardLines } from "./shards.ts";
export { mergeSummaries, partOf, requireVerbs, type Summary } from "./summary.ts";
