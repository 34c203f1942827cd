// Other orders of a plain clause's words. Each takes a sentence that `build` laid out, and leaves the roles on their words.
import type { Span } from "../../../src/base/types.ts";
import type { TrainingFrame, TrainingSentence, TrainingToken } from "../network/sentences.ts";
import { auxiliary, build, range } from "./clauses.ts";
import { changed, isSingular, pick } from "./rewrite.ts";

type Argument = Required<TrainingFrame["arguments"][number]>;

const MAX_SHIFTED_WORDS = 4;

function partsOf({ tokens, frames = [] }: TrainingSentence) {
  const verb = tokens.findIndex(({ head }) => head === null);
  const frame = frames.find(({ predicate }) => predicate === verb) as TrainingFrame;
  const args = frame.arguments as Argument[];
  const [subject, object, recipient] = ["nsubj", "obj", "iobj"].map((relation) =>
    args.find(({ head }) => tokens[head].deprel === relation),
  );
  return { verb, sense: frame.sense, args, subject, object, recipient };
}

function withArguments(sentence: TrainingSentence, change: (args: Argument[]) => Argument[]): TrainingSentence {
  const { verb, args } = partsOf(sentence);
  const frames = sentence.frames?.map((frame) =>
    frame.predicate === verb ? { ...frame, arguments: change(args) } : frame,
  );
  return { ...sentence, frames };
}

/** PropBank labels a phrasal verb's particle only where it stands apart. */
const joined = (args: Argument[]): Argument[] => args.filter(({ role }) => role !== "C-V");

/** "Mop up the milk" as "Mop the milk up", and the other way round. Any other clause stays as it is. */
export function withParticleShifted(clause: TrainingSentence): TrainingSentence {
  const { tokens } = clause;
  const { verb, sense, object } = partsOf(clause);
  const particle = tokens.findIndex(({ head, deprel }) => head === verb && deprel === "compound:prt");
  if (!object || !sense?.includes("_") || tokens[object.head].upos === "PRON") return clause;
  const [start, end] = object.span;
  const isJoined = particle === verb + 1 && start === particle + 1 && end - start <= MAX_SHIFTED_WORDS;
  if (!isJoined && !(start === verb + 1 && particle === end)) return clause;
  const place = isJoined ? end - 1 : start;
  const order = [...tokens.keys()].filter((word) => word !== particle).toSpliced(place, 0, particle);
  const apart: Argument = { role: "C-V", head: place, span: [place, place + 1] };
  return withArguments(pick(clause, order), (args) => (isJoined ? [...joined(args), apart] : joined(args)));
}

/** "Critics hailed it as a triumph" as "It was hailed as a triumph by critics", where the doer is furthest from its verb. */
export function asPassive(statement: TrainingSentence, participle: string): TrainingSentence | undefined {
  const { tokens } = statement;
  const { verb, subject, object, recipient } = partsOf(statement);
  if (subject?.role !== "ARG0" || !object || recipient || !/^ARG\d$/.test(object.role)) return undefined;
  if (tokens[verb].lemma === "have" || [subject, object].some(({ head }) => tokens[head].upos === "PRON"))
    return undefined;
  const turned = changed(statement, (_, i) => {
    if (i === subject.head) return { deprel: "obl:agent" };
    return i === object.head && { deprel: "nsubj:pass" };
  });
  const be = auxiliary(isSingular(tokens, object.head) ? "was" : "were", "be", "VBD", "aux:pass");
  const by: TrainingToken = { text: "by", lemma: "by", upos: "ADP", xpos: "IN", deprel: "case", head: subject.head };
  const [first, last, stop] = [range(object.span), range(subject.span), tokens.length - 1];
  const rest = range([verb + 1, stop]).filter((word) => !first.includes(word));
  const passive = build(turned, verb, { text: participle, xpos: "VBN" }, [
    ...first,
    be,
    verb,
    ...rest,
    by,
    ...last,
    stop,
  ]);
  return withArguments(passive, (args) =>
    joined(args).map((own) => (own.role === "ARG0" ? { ...own, span: [own.span[0] - 1, own.span[1]] } : own)),
  );
}

/** "A child is eating" as "A child in a red coat is eating". A subject that ends in a phrase already stays as it is. */
export function withSetting(statement: TrainingSentence, setting: readonly TrainingToken[]): TrainingSentence {
  const { tokens } = statement;
  const { subject } = partsOf(statement);
  if (!subject || subject.span[1] !== subject.head + 1) return statement;
  const added = setting.map(({ head, ...token }) =>
    head === null
      ? { ...token, head: subject.head, deprel: "nmod" }
      : { ...token, head: tokens.length + (head as number) },
  );
  const places = range([tokens.length, tokens.length + added.length]);
  const order = [...tokens.keys()].toSpliced(subject.span[1], 0, ...places);
  const span: Span = [subject.span[0], subject.span[1] + added.length];
  return withArguments(pick({ ...statement, tokens: [...tokens, ...added] }, order), (args) =>
    args.map((own) => (own.head === subject.head ? { ...own, span } : own)),
  );
}
