// What `edge-srl` exports on every host. Each entry point adds its own createLabeler.
export { SrlError } from "../base/errors.ts";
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
  OffsetUnit,
  ParsedSentence,
  PredicateChoice,
  Sentence,
  Span,
  TextFormat,
  Token,
  TokenizedSentence,
  Warning,
  Word,
} from "../base/types.ts";
export { type Count, type CountOptions, isPresentedAsFact, participantsOf, TripleCounter } from "../facts/count.ts";
export * from "../facts/flatten.ts";
export { triplesOf } from "../facts/triples.ts";
export type { Mood, Triple, TripleContext, TriplePart, TripleRelation } from "../facts/types.ts";
export { explain } from "../roles/explain.ts";
export type { LabelerOptions, LoadProgress } from "../runtime/options.ts";
