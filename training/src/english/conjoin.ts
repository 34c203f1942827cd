// After "and", a verb that is also a noun is taken for a second object, and one after a that-clause for part of that
// clause. Edited text has few short sentences of either kind, so they are made by joining a clause to another's subject.
import { type Random, shuffle } from "../../../src/base/random.ts";
import type { Span } from "../../../src/base/types.ts";
import type { TrainingFrame, TrainingSentence, TrainingToken } from "../network/sentences.ts";
import { build, clauseOf } from "./clauses.ts";
import { pick, thirdPerson } from "./rewrite.ts";

const MAX_FIRST_WORDS = 13;
const COMMA_SHARE = 0.2;

/** A short statement whose subject could do one more thing. */
interface Opening {
  sentence: TrainingSentence;
  verb: number;
  subject: TrainingFrame["arguments"][number];
}

/** A verb and its object, in a sentence of their own. */
interface Ending {
  sentence: TrainingSentence;
  isPast: boolean;
}

function openingOf(sentence: TrainingSentence): Opening | undefined {
  const { tokens, frames = [] } = sentence;
  const verb = tokens.findIndex(({ head }) => head === null);
  const relations = tokens.filter(({ head }) => head === verb).map(({ deprel }) => deprel as string);
  const isPlain =
    tokens.length <= MAX_FIRST_WORDS &&
    tokens.at(-1)?.text === "." &&
    /^VB[DPZ]$/.test(tokens[verb].xpos as string) &&
    relations.some((relation) => /^(obj|ccomp)$/.test(relation)) &&
    !tokens.some(({ deprel, text }) => deprel === "conj" || deprel === "parataxis" || /^["“”]$/.test(text));
  const subject = frames
    .find(({ predicate }) => predicate === verb)
    ?.arguments.find(({ role, head = -1 }) => role === "ARG0" && tokens[head].deprel === "nsubj" && head < verb);
  // In the present, a verb after a that-clause could as well be that clause's.
  const isClear = tokens[verb].xpos === "VBD" || !relations.includes("ccomp");
  return isPlain && isClear && subject ? { sentence, verb, subject } : undefined;
}

function endingsOf(sentence: TrainingSentence, random: Random): Ending[] {
  return (sentence.frames ?? []).flatMap((frame) => {
    const clause = clauseOf(sentence, frame, random);
    const isDone = frame.arguments.some(({ role, head }) => role === "ARG0" && head === clause?.subject?.head);
    if (!clause?.hasObject || (clause.subject && !isDone)) return [];
    const isPast = sentence.tokens[clause.verb].xpos === "VBD";
    return { sentence: build(sentence, clause.verb, {}, [clause.verb, ...clause.rest]), isPast };
  });
}

function join({ sentence, verb, subject }: Opening, ending: Ending, random: Random): TrainingSentence {
  const first = pick(sentence, [...sentence.tokens.keys()]);
  const stop = first.tokens.pop() as TrainingToken;
  const links = [
    ...(random() < COMMA_SHARE ? [{ text: ",", lemma: ",", upos: "PUNCT", xpos: ",", deprel: "punct" }] : []),
    { text: "and", lemma: "and", upos: "CCONJ", xpos: "CC", deprel: "cc" },
  ];
  const at = first.tokens.length + links.length;
  const [second, ...rest] = ending.sentence.tokens;
  const { xpos } = sentence.tokens[verb];
  const lemma = second.lemma as string;
  const text = ending.isPast ? second.text.toLowerCase() : xpos === "VBZ" ? thirdPerson(lemma) : lemma;
  const tokens = [
    ...first.tokens.map(({ soft: _, ...token }) => token),
    ...links.map((link) => ({ ...link, head: at })),
    { ...second, text, xpos, head: verb, deprel: "conj" },
    ...rest.map((token) => ({ ...token, head: at + (token.head as number) })),
    { ...stop, soft: undefined },
  ];
  const moved = (ending.sentence.frames ?? []).map(({ predicate, sense, arguments: args }): TrainingFrame => {
    const own = args.map(({ role, head = 0, span: [start, end] = [0, 0] }) => ({
      role,
      head: at + head,
      span: [at + start, at + end] as Span,
    }));
    return { predicate: at + predicate, sense, arguments: predicate === 0 ? [subject, ...own] : own };
  });
  return { tokens, frames: [...(first.frames ?? []), ...moved], modelLabelled: true };
}

/** Each short statement among the sentences, with "and" and a clause from another, in the same tense. */
export function conjoined(sentences: readonly TrainingSentence[], random: Random): TrainingSentence[] {
  const endings = shuffle(
    sentences.flatMap((sentence) => endingsOf(sentence, random)),
    random,
  );
  const [past, present] = [true, false].map((isPast) => endings.filter((ending) => ending.isPast === isPast));
  return sentences.flatMap((sentence) => {
    const opening = openingOf(sentence);
    const ending = opening && (sentence.tokens[opening.verb].xpos === "VBD" ? past : present).pop();
    return ending ? join(opening, ending, random) : [];
  });
}
