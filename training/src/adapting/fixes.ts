// A user's corrections: checked against the model, and made into sentences to train on.
import { MAX_SENTENCE_WORDS } from "../../../src/base/limits.ts";
import type { Argument, CorpusFrame, CorpusSentence, CorpusToken, Span } from "../../../src/base/types.ts";
import { show } from "../../../src/formats/place.ts";
import type { Lexicon } from "../../../src/lexicon/lexicon.ts";
import { vectorKey } from "../../../src/model/word-vectors.ts";
import { explain } from "../../../src/roles/explain.ts";
import { senseAllows } from "../../../src/roles/joint/constraints.ts";
import { spanHead } from "../data/span-head.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { hasTree } from "../model/inputs.ts";
import type { TrainingSentence } from "../network/sentences.ts";

/** What the model can say. */
export interface Vocabulary {
  lexicon: Lexicon;
  roles: readonly string[];
}

type FixedArgument = CorpusFrame["arguments"][number] & Partial<Pick<Argument, "text" | "start" | "end">>;

const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
const wordsAt = (tokens: readonly CorpusToken[], span: Span): string =>
  tokens
    .slice(...span)
    .map(({ text }) => text)
    .join(" ");

function senseFault(
  tokens: readonly CorpusToken[],
  { predicate, sense }: CorpusFrame,
  lexicon: Lexicon,
): string | undefined {
  if (lexicon.indexOf(sense) >= 0) return undefined;
  const { text, lemma = text } = tokens[predicate];
  const words = [sense.split(".")[0], vectorKey(lemma), vectorKey(text)];
  const known = words.flatMap((word) => lexicon.senses.filter((other) => other.startsWith(`${word}.`)));
  // The labeler gives sense 01 to a word that the lexicon lacks.
  if (known.length === 0 && /^[^.]+\.01$/.test(sense)) return undefined;
  const choices = known.length > 0 ? [...new Set(known)].join(", ") : `${vectorKey(lemma)}.01`;
  return `the model has no sense ${show(sense)}; for ${show(text)} it has ${choices}`;
}

function spanFault(tokens: readonly CorpusToken[], frame: CorpusFrame, argument: FixedArgument): string | undefined {
  const { role, span, text, start, end } = argument;
  if (!span) return undefined;
  const name = `the span [${span.join(", ")}] of ${role}`;
  if (span[0] <= frame.predicate && frame.predicate < span[1]) return `${name} holds its own predicate`;
  const rival = frame.arguments.find(
    (other) => other !== argument && other.span && other.span[0] < span[1] && span[0] < other.span[1],
  );
  if (rival) return `${name} overlaps that of ${rival.role}`;
  // A corrected span leaves the old text and offsets behind, which is fine. A corrected text alone would be lost.
  const isSpanUntouched = start === undefined || (start === tokens[span[0]].start && end === tokens[span[1] - 1].end);
  if (!isSpanUntouched || typeof text !== "string" || letters(text) === letters(wordsAt(tokens, span)))
    return undefined;
  return `${name} is ${show(wordsAt(tokens, span))}, but its text is ${show(text)}; "span" counts words from 0, and is what is learned`;
}

function faultIn({ tokens, frames = [] }: CorpusSentence, { lexicon, roles }: Vocabulary): string | undefined {
  if (tokens.length > MAX_SENTENCE_WORDS) {
    return `the sentence has ${tokens.length} words, and the limit is ${MAX_SENTENCE_WORDS}`;
  }
  for (const frame of frames) {
    const core = lexicon.coreRoles(frame.sense);
    const faults = frame.arguments.map((argument) => {
      const { role } = argument;
      const isPropBank = role !== "V" && role === role.trim().toUpperCase() && explain(role) !== undefined;
      if (!roles.includes(role) && !isPropBank) return `there is no role ${show(role)}`;
      if (!senseAllows(core, role)) return `${frame.sense} has no ${role}, only ${core?.join(", ") || "modifiers"}`;
      return spanFault(tokens, frame, argument);
    });
    const fault = senseFault(tokens, frame, lexicon) ?? faults.find(Boolean);
    if (fault) return `in the frame of ${show(tokens[frame.predicate].text)}, ${fault}`;
  }
  return undefined;
}

/** Whether the tree agrees with the frames. One that `srl label` wrote may be the very cause of what was corrected. */
function treeAgrees(sentence: CorpusSentence): boolean {
  const { tokens, frames = [] } = sentence;
  const isPhrase = ([start, end]: Span): boolean =>
    tokens
      .slice(start, end)
      .filter(({ head, upos }) => upos !== "PUNCT" && (head == null || head < start || head >= end)).length <= 1;
  return (
    hasTree(sentence) &&
    tokens.filter(({ head }) => head === null).length === 1 &&
    frames.every((frame) => frame.arguments.every(({ span }) => !span || isPhrase(span)))
  );
}

function toTraining(sentence: CorpusSentence): TrainingSentence {
  const keepsTree = treeAgrees(sentence);
  const frames = sentence.frames?.map(({ predicate, sense, arguments: args }) => ({
    predicate,
    sense,
    arguments: args.map(({ role, head, span }) => {
      const isStale = span && (head === undefined || head < span[0] || head >= span[1]);
      return { role, span, head: isStale ? (keepsTree ? spanHead(sentence.tokens, span) : undefined) : head };
    }),
  }));
  const tokens = sentence.tokens.map(({ text, lemma, upos, xpos, head, deprel }) =>
    keepsTree ? { text, lemma, upos, xpos, head, deprel } : { text },
  );
  return { tokens, frames, partial: true, modelLabelled: true };
}

/** Reads the sentences that have frames. A role, sense or span that cannot be right is refused with its file and line. */
export async function readFixes(paths: readonly string[], vocabulary: Vocabulary): Promise<TrainingSentence[]> {
  const sentences = await readTrainingFiles(paths, (sentence) => faultIn(sentence, vocabulary));
  return sentences.filter(({ frames }) => frames?.length).map(toTraining);
}
