// Corpora are long, edited sentences, where the words around a verb give it away. Users type short ones, where only
// the order of the words tells "Water the plants" from a noun. So clauses are cut out of labeled sentences, with their
// labels, and put as plain statements, commands, questions, headlines and captions.
import { type Random, shuffle } from "../../../src/base/random.ts";
import type { TrainingFrame, TrainingSentence, TrainingToken } from "../network/sentences.ts";
import { asPassive, withParticleShifted, withSetting } from "./alternations.ts";
import { auxiliary, build, type Clause, clauseOf } from "./clauses.ts";
import { inPresent, isSingular } from "./rewrite.ts";
import { asCaption, asHeadline } from "./roughen.ts";
import type { Stock } from "./stock.ts";

const MODALS = ["will", "can", "should"];
const SHIFT_SHARE = 0.35;
/** Of progressives, and of perfects. A possessive is spelled alike. */
const CONTRACTED_SHARE = 0.6;
const PROGRESSIVE_SHARE = 0.65;
const SETTING_SHARE = 0.6;

/** Gives nothing where the clause has no such form. */
type Form = () => TrainingSentence | undefined;

const mark = (text: string): TrainingToken => ({ text, lemma: text, upos: "PUNCT", xpos: ".", deprel: "punct" });

function formsOf(
  sentence: TrainingSentence,
  frame: TrainingFrame,
  { verb, subject, rest, hasObject }: Clause,
  { spell, settings }: Stock,
  random: Random,
): Form[] {
  const { tokens } = sentence;
  const { lemma = "" } = tokens[verb];
  const bare = { text: lemma, xpos: "VB" };
  const isDone = (frame.arguments.find(({ head }) => head === subject?.head)?.role ?? "ARG0") === "ARG0";
  const lay = (form: Partial<TrainingToken>, opening: (number | TrainingToken)[], end = "."): TrainingSentence => {
    const plain = build(sentence, verb, form, [...opening, verb, ...rest, mark(end)]);
    return random() < SHIFT_SHARE ? withParticleShifted(plain) : plain;
  };
  const forms: Form[] = hasObject && isDone ? [() => lay(bare, [])] : [];
  if (!subject) return forms;

  const singular = isSingular(tokens, subject.head);
  const statement = (form: Partial<TrainingToken>, ...added: TrainingToken[]): TrainingSentence =>
    lay(form, [...subject.words, ...added]);
  const tagged = (xpos: string, ...added: TrainingToken[]): TrainingSentence | undefined => {
    const text = spell(lemma, xpos);
    return text === undefined ? undefined : statement({ text, xpos }, ...added);
  };
  const agreeing = (helper: string, one: string, many: string): TrainingToken =>
    singular ? auxiliary(one, helper, "VBZ") : auxiliary(many, helper, "VBP");

  const present = (): TrainingSentence => statement(inPresent(tokens, subject.head, lemma));
  const question: Form = () => {
    const modal = MODALS[Math.floor(random() * MODALS.length)];
    const openers = [auxiliary("did", "do", "VBD"), agreeing("do", "does", "do"), auxiliary(modal, modal, "MD")];
    return lay(bare, [openers[Math.floor(3 * random())], ...subject.words], "?");
  };
  const helped: Form = () => {
    const short = random() < CONTRACTED_SHARE ? "'s" : undefined;
    return random() < PROGRESSIVE_SHARE
      ? tagged("VBG", agreeing("be", short ?? "is", "are"))
      : tagged("VBN", agreeing("have", short ?? "has", "have"));
  };
  const passive: Form = () => {
    const participle = spell(lemma, "VBN");
    return participle === undefined ? undefined : asPassive(present(), participle);
  };
  const caption: Form = () => {
    const progressive = tagged("VBG", agreeing("be", "is", "are"));
    const setting = random() < SETTING_SHARE && settings[Math.floor(random() * settings.length)];
    return progressive && asCaption(setting ? withSetting(progressive, setting) : progressive);
  };

  forms.push(question, () => tagged("VBD"));
  if (tokens[subject.head].upos === "PRON") return forms;
  forms.push(present, helped, passive);
  if (rest.length > 0) forms.push(present, () => asHeadline(present(), random));
  if (rest.length > 0 && isDone) forms.push(caption);
  if (hasObject && rest.some((word) => tokens[word].head === verb && tokens[word].deprel === "obl"))
    forms.push(passive, passive);
  return forms;
}

/** A plain form, drawn at random, of each clause of an English sentence that has one. The sentence needs a tree. */
export function plainClauses(
  sentence: TrainingSentence,
  stock: Stock,
  random: Random,
  isWanted: (verb: TrainingToken) => boolean = () => true,
): TrainingSentence[] {
  return (sentence.frames ?? []).flatMap((frame) => {
    const clause = clauseOf(sentence, frame, random);
    const forms = clause ? formsOf(sentence, frame, clause, stock, random) : [];
    if (forms.length === 0 || !isWanted(sentence.tokens[frame.predicate])) return [];
    for (const form of shuffle(forms, random)) {
      const plain = form();
      if (plain) return plain;
    }
    return [];
  });
}
