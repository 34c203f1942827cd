// What `edge-srl` exports on every host. Each entry point adds its own createLabeler.
export { SrlError } from "./errors.ts";
export { explain } from "./roles/explain.ts";
export * from "./roles/flatten.ts";
export type { LabelerOptions, LoadProgress } from "./runtime/options.ts";
export type {
  Argument,
  CallOptions,
  Frame,
  Labeler,
  LabelOptions,
  LabelRequest,
  LabelResult,
  ModelCard,
  Offsets,
  ParsedSentence,
  PredicateChoice,
  Sentence,
  Span,
  Token,
  TokenizedSentence,
  Word,
} from "./types.ts";
