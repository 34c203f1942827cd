// The shapes in the OpenAPI document. Each `satisfies` the type that the library or the client has for it.
import { z } from "@hono/zod-openapi";
import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type * as library from "../base/types.ts";
import type * as client from "../client/types.ts";
import { UPLOAD_FORMATS } from "../client/types.ts";
import type { AllenNlpResult } from "../formats/allennlp.ts";
import { SETTING_CHOICES } from "../induction/settings.ts";
import { LABEL_LIMITS } from "./limits.ts";

const index = z.int().min(0);
const range = z.tuple([index, index]);
const probability = z.number().min(0).max(1);
const located = { text: z.string(), start: index, end: index };

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe("Stable: branch on this"),
    detail: z.string().describe("The place and the cause"),
  })
  .openapi("Problem");

export const json = <T extends z.ZodType>(schema: T, description: string) => ({
  description,
  content: { "application/json": { schema } },
});

/** The responses of a route's refusals, by status. */
export const problems = <Status extends number>(descriptions: Record<Status, string>) =>
  Object.fromEntries(
    Object.entries(descriptions).map(([status, description]) => [
      status,
      { description, content: { "application/problem+json": { schema: Problem } } },
    ]),
  ) as unknown as Record<Status, { description: string }>;

export const LabelOptions = z.strictObject({
  predicates: z.enum(["content", "verbs", "all", "given"]).optional().describe("The default is `content`"),
  lambda: probability.optional().describe("Low favours recall, high favours precision"),
  format: z.enum(["text", "markdown", "html"]).optional().describe("What `text` is written in. The default is `text`"),
  offsets: z
    .enum(["utf16", "codepoint", "utf8"])
    .optional()
    .describe("The unit of `start` and `end`. The default is `utf16`; Python's strings count in `codepoint`"),
  abbreviations: z.array(z.string()).optional().describe("More words whose full stop ends no sentence"),
  triples: z.boolean().optional().describe("Gives each sentence `triples`"),
});

const TokenizedSentence = z.strictObject({
  tokens: z.array(z.string().min(1)).max(MAX_SENTENCE_WORDS),
  predicates: z.array(index).optional().describe("These words are labeled and no others"),
});

export const LabelRequest = z
  .union([
    LabelOptions.extend({ text: z.string().max(LABEL_LIMITS.textCharacters) }),
    LabelOptions.extend({ sentences: z.array(TokenizedSentence) }),
    LabelOptions.extend({ conllu: z.string() }),
  ])
  .openapi("LabelRequest", { example: { text: "He bought roses." } }) satisfies z.ZodType<library.LabelRequest>;

const Token = z
  .object({
    ...located,
    lemma: z.string(),
    upos: z.string(),
    xpos: z.string(),
    head: index.nullable(),
    deprel: z.string(),
  })
  .openapi("Token");

const Argument = z
  .object({
    role: z.string(),
    name: z.string(),
    description: z.string().optional(),
    head: index,
    span: range,
    ...located,
    score: probability,
  })
  .openapi("Argument");

const Frame = z
  .object({
    predicate: index,
    text: z.string(),
    lemma: z.string(),
    sense: z.string(),
    score: probability,
    factual: probability.describe("That the writer presents the event as having happened, or as holding now"),
    arguments: z.array(Argument),
  })
  .openapi("Frame");

const TriplePart = z.object({ ...located, lemma: z.string(), role: z.string() }).openapi("TriplePart");

const Triple = z
  .object({
    frame: index.nullable().describe("Its frame's index in the sentence; null for an apposition"),
    subject: TriplePart.optional(),
    relation: z.object({ ...located, lemma: z.string(), sense: z.string() }),
    object: TriplePart.optional(),
    adjuncts: z.array(TriplePart),
    voice: z.enum(["active", "passive"]),
    negated: z.boolean(),
    modal: z.string().nullable(),
    mood: z.enum(["statement", "question", "command", "condition"]),
    within: z.object({ frame: index.nullable(), lemma: z.string(), source: z.string().nullable() }).nullable(),
    factual: probability,
    score: probability,
  })
  .openapi("Triple");

const Warning = z.object({ code: z.enum(["not_english", "html_as_text"]), message: z.string() }).openapi("Warning");

const Sentence = z
  .object({
    ...located,
    tokens: z.array(Token),
    frames: z.array(Frame),
    triples: z.array(Triple).optional(),
    split: z.literal(true).optional(),
  })
  .openapi("Sentence");

export const LabelResult = z
  .object({ model: z.string(), sentences: z.array(Sentence), warnings: z.array(Warning).optional() })
  .openapi("LabelResult") satisfies z.ZodType<library.LabelResult>;

export const ModelCard = z
  .object({
    name: z.string(),
    language: z.string(),
    license: z.string(),
    description: z.string(),
    data: z.array(z.object({ name: z.string(), credit: z.string(), license: z.string() })),
    figures: z.record(z.string(), z.record(z.string(), z.number())),
    weaknesses: z.array(z.string()),
  })
  .openapi("ModelCard") satisfies z.ZodType<library.ModelCard>;

export const PredictRequest = z.object({ sentence: z.string() }).openapi("PredictRequest");

export const Prediction = z
  .object({
    words: z.array(z.string()),
    verbs: z.array(z.object({ verb: z.string(), description: z.string(), tags: z.array(z.string()) })),
  })
  .openapi("Prediction") satisfies z.ZodType<AllenNlpResult>;

export const UploadFormat = z.enum(UPLOAD_FORMATS);

export const CorpusSettings = z.object({
  guide: z.string().optional().describe("`english`, or the text of a guide's file"),
  threshold: z.number().min(0).max(2).optional().describe("A larger one gives fewer and broader roles"),
  clustering: z.enum(SETTING_CHOICES.clustering).optional(),
  vectors: z.enum(SETTING_CHOICES.vectors).optional(),
  seeds: z.enum(SETTING_CHOICES.seeds).optional(),
  coupling: z.boolean().optional().describe("Whether rare verbs borrow from the others"),
  identify: z.boolean().optional().describe("Whether to find arguments even where the corpus marks them"),
}) satisfies z.ZodType<client.CorpusSettings>;

export const Corpus = z
  .object({
    id: z.string(),
    name: z.string(),
    format: UploadFormat,
    settings: CorpusSettings,
    kept: z.boolean().describe("Whether the upload is stored, so that it can be run again"),
    status: z.enum(["queued", "running", "done", "failed"]),
    progress: z.object({
      stage: z.enum(["analyse", "merge", "cluster", "assign", "report"]),
      done: index,
      total: index,
      fraction: probability,
    }),
    error: z.object({ code: z.string(), detail: z.string(), line: index.optional() }).optional(),
    bytes: index,
    sentences: index.optional(),
    words: index.optional(),
    verbs: index.optional(),
    warnings: z.array(Warning).optional(),
    createdAt: z.iso.datetime(),
  })
  .openapi("Corpus") satisfies z.ZodType<client.Corpus>;

const InducedRole = z.object({
  cluster: index,
  name: z.string(),
  modifier: z.boolean().optional(),
  count: index,
  share: probability,
  heads: z.array(z.string()),
  positions: z.array(z.object({ position: z.string(), count: index })),
  examples: z.array(z.object({ text: z.string(), predicate: range, argument: range })),
});

export const VerbRoles = z
  .object({ version: index, verb: z.string(), frames: index, arguments: index, roles: z.array(InducedRole) })
  .openapi("VerbRoles") satisfies z.ZodType<client.VerbRoles>;
