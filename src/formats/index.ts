export { type AllenNlpResult, toAllenNlp } from "./allennlp.ts";
export { toConll05 } from "./conll05.ts";
export { toConll09 } from "./conll09.ts";
export { toConllu } from "./conllu.ts";
export { type CorpusFormat, readCorpus, readCorpusLines, writeCorpus } from "./corpus.ts";
export { type CsvOptions, toCsv } from "./csv.ts";
export { toJsonl } from "./jsonl.ts";
export type { ReadOptions } from "./place.ts";
export { type PrettyOptions, toPretty } from "./pretty.ts";
