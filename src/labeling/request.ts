import { SrlError } from "../base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import { mapPacked } from "../base/packed.ts";
import type { CorpusToken, Offsets, OffsetUnit, PredicateChoice, TextFormat, Word } from "../base/types.ts";
import { parseConllu } from "../formats/conllu.ts";
import { blocksOf } from "../formats/corpus.ts";
import { isIndex, isRecord, LineError, show } from "../formats/place.ts";
import { english } from "../language/index.ts";
import { type TextRules, withAbbreviations } from "../language/text-rules.ts";
import { OBJECT } from "../text/clean.ts";
import type { MappedText } from "../text/mapped.ts";
import { readMarkup } from "../text/markup.ts";
import { OFFSET_UNITS } from "../text/offsets.ts";
import { splitText, type TextSentence, type TextToken } from "../text/split.ts";
import { MAX_ABBREVIATION } from "../text/words.ts";

export interface InputSentence extends Offsets {
  text: string;
  /** Empty only where the caller gave `tokens: []`, which keeps its place in the answer. */
  tokens: (TextToken & Partial<Word>)[];
  /** Whether every token has its `head` and `deprel`. A tag or lemma column that the caller left blank is missing. */
  parsed: boolean;
  /** The only words to label, in rising order. */
  predicates?: number[];
  split?: true;
}

interface Options {
  predicates: PredicateChoice;
  lambda?: number;
  format: TextFormat;
  offsets: OffsetUnit;
  abbreviations: string[];
  triples: boolean;
}

export interface Input extends Options {
  /** What the sentences' offsets index: the prose of markup, or given tokens joined by single spaces throughout. */
  text: string;
  sentences: InputSentence[];
  /** Whether the caller cut the words. */
  tokenized: boolean;
  /** Where the request is markup: that, and the way back to it from `text`. */
  markup?: { source: string; prose: MappedText };
}

type GivenSentence = Pick<InputSentence, "parsed" | "predicates"> & { tokens: CorpusToken[] };

const FORMS = ["text", "sentences", "conllu"] as const;
export const PREDICATE_CHOICES: readonly PredicateChoice[] = ["content", "verbs", "all", "given"];
export const TEXT_FORMATS: readonly TextFormat[] = ["text", "markdown", "html"];
const OPTIONS = ["predicates", "lambda", "format", "offsets", "abbreviations", "triples"];

const invalid = (message: string): SrlError => new SrlError("request_invalid", message);
const mustBe = (path: string, expected: string, value: unknown): SrlError =>
  invalid(
    value === undefined
      ? `${path} is missing; it must be ${expected}`
      : `${path} must be ${expected}, not ${show(value)}`,
  );
const list = (names: readonly string[], conjunction: string): string =>
  `${names.slice(0, -1).map(show).join(", ")} ${conjunction} ${show(names.at(-1))}`;

/** Why a sentence of given words is refused, if it is. */
export const lengthFault = (words: number): string | undefined =>
  words > MAX_SENTENCE_WORDS ? `has ${words} words, and the limit is ${MAX_SENTENCE_WORDS}: split it` : undefined;

/**
 * Checks a request and cuts it into sentences of tokens. A fault is thrown as an `SrlError` that names its place.
 * The first request with markup loads the parsers.
 */
export async function readInput(request: unknown, rules: TextRules = english.text): Promise<Input> {
  const checked = checkRequest(request);
  const { content: source, options } = checked;
  if (options.format === "text") return readPlain(checked, rules);
  const prose = await readMarkup(source as string, options.format);
  const found = splitText(prose.text, withAbbreviations(rules, options.abbreviations), prose.masked);
  const sentences = found.filter(({ tokens }) => tokens.some(({ reading }) => reading?.[0] !== OBJECT)).map(unparsed);
  return { text: prose.text, sentences, tokenized: false, markup: { source: source as string, prose }, ...options };
}

/** `readInput` for a caller that cannot wait, and so takes no markup. */
export function readRequest(request: unknown, rules: TextRules = english.text): Input {
  const checked = checkRequest(request);
  if (checked.options.format !== "text") throw mustBe("format", '"text" here', checked.options.format);
  return readPlain(checked, rules);
}

interface Checked {
  form: (typeof FORMS)[number];
  /** A string, unless the form is `sentences`. */
  content: unknown;
  options: Options;
}

function checkRequest(request: unknown): Checked {
  if (typeof request === "string") return checkRequest({ text: request });
  if (!isRecord(request)) throw mustBe("the request", "an object or a string", request);
  checkFields(request, [...FORMS, ...OPTIONS], "the request");
  const forms = FORMS.filter((form) => request[form] !== undefined);
  if (forms.length !== 1) {
    const found = forms.length === 0 ? "none" : list(forms, "and");
    throw invalid(`the request needs exactly one of ${list(FORMS, "or")}, and has ${found}`);
  }
  const [form] = forms;
  const options = readOptions(request, form);
  const content = request[form];
  if (form !== "sentences" && typeof content !== "string") throw mustBe(form, "a string", content);
  return { form, content, options };
}

const unparsed = (sentence: TextSentence): InputSentence => Object.assign(sentence, { parsed: false });

function readPlain({ form, content, options }: Checked, rules: TextRules): Input {
  const text = content as string;
  if (form === "text") {
    const sentences = mapPacked(splitText(text, withAbbreviations(rules, options.abbreviations)), unparsed);
    return { text, sentences, tokenized: false, ...options };
  }
  const given = form === "sentences" ? readSentences(content) : readTrees(text, options.predicates === "given");
  return { ...joinTokens(given), tokenized: true, ...options };
}

function checkFields(record: Record<string, unknown>, known: string[], owner: string): void {
  const unknown = Object.keys(record).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw invalid(`${owner} has an unknown field ${show(unknown)}; its fields are ${list(known, "and")}`);
}

/** The first choice is the default. */
function readChoice<T extends string>(request: Record<string, unknown>, name: string, choices: readonly T[]): T {
  const { [name]: value = choices[0] } = request;
  const choice = choices.find((known) => known === value);
  if (!choice) throw mustBe(name, list(choices, "or"), value);
  return choice;
}

function readOptions(request: Record<string, unknown>, form: string): Options {
  const { lambda, abbreviations = [], triples = false } = request;
  const predicates = readChoice(request, "predicates", PREDICATE_CHOICES);
  if (predicates === "given" && form !== "conllu") {
    throw invalid('predicates: "given" needs "conllu"; with "sentences", list each sentence\'s own "predicates"');
  }
  const format = readChoice(request, "format", TEXT_FORMATS);
  if (format !== "text" && form !== "text") throw invalid(`format: "${format}" needs "text", not "${form}"`);
  if (typeof triples !== "boolean") throw mustBe("triples", "true or false", triples);
  const offsets = readChoice(request, "offsets", OFFSET_UNITS);
  const options = { predicates, format, offsets, abbreviations: readAbbreviations(abbreviations), triples };
  if (lambda === undefined) return options;
  if (typeof lambda !== "number" || !(lambda >= 0 && lambda <= 1))
    throw mustBe("lambda", "a number from 0 to 1", lambda);
  return { ...options, lambda };
}

function readAbbreviations(words: unknown): string[] {
  if (!Array.isArray(words)) throw mustBe("abbreviations", 'an array such as ["Tab.", "approx."]', words);
  return Array.from(words, (word: unknown, i) => {
    if (typeof word === "string" && word.length <= MAX_ABBREVIATION && /[^\s.]/.test(word)) return word;
    throw mustBe(`abbreviations[${i}]`, `a word of up to ${MAX_ABBREVIATION} characters`, word);
  });
}

function readSentences(sentences: unknown): GivenSentence[] {
  if (!Array.isArray(sentences)) throw mustBe("sentences", "an array", sentences);
  return Array.from(sentences, (sentence: unknown, i) => {
    const path = `sentences[${i}]`;
    if (!isRecord(sentence)) throw mustBe(path, 'an object with "tokens"', sentence);
    checkFields(sentence, ["tokens", "predicates"], path);
    if (!Array.isArray(sentence.tokens)) throw mustBe(`${path}.tokens`, "an array of strings", sentence.tokens);
    const fault = lengthFault(sentence.tokens.length);
    if (fault) throw new SrlError("sentence_too_long", `${path} ${fault}`);
    const tokens = Array.from(sentence.tokens, (text: unknown, j) => {
      if (typeof text !== "string" || text === "") throw mustBe(`${path}.tokens[${j}]`, "a non-empty string", text);
      // Room for the offsets, which `joinTokens` sets.
      return { text, start: 0, end: 0 };
    });
    if (sentence.predicates === undefined) return { tokens, parsed: false };
    return { tokens, parsed: false, predicates: readIndices(sentence.predicates, tokens.length, `${path}.predicates`) };
  });
}

function readIndices(indices: unknown, length: number, path: string): number[] {
  if (!Array.isArray(indices)) throw mustBe(path, "an array of token indices", indices);
  const wrong = indices.findIndex((index) => !isIndex(index, length));
  if (wrong < 0) return [...new Set<number>(indices)].sort((a, b) => a - b);
  if (!Number.isInteger(indices[wrong])) throw mustBe(`${path}[${wrong}]`, "a whole number", indices[wrong]);
  const range = length === 0 ? "has no tokens" : `has tokens 0 to ${length - 1}`;
  throw new SrlError(
    "predicate_out_of_range",
    `${path}[${wrong}] is ${indices[wrong]}, out of range: the sentence ${range}`,
  );
}

function readTrees(conllu: string, given: boolean): GivenSentence[] {
  const sentences: GivenSentence[] = [];
  let marked = false;
  for (const block of blocksOf(conllu, "conllu", { source: "conllu" })) {
    for (const { tokens, frames } of parseConllu(block)) {
      const fault = lengthFault(tokens.length);
      if (fault) throw new LineError(block, `the sentence ${fault}`, "sentence_too_long");
      const parsed = tokens[0].head !== undefined;
      if (parsed && tokens[0].deprel === undefined) {
        throw new LineError(block, "the sentence has heads but no relations in column 8", "tree_invalid");
      }
      marked ||= frames !== undefined;
      sentences.push({ tokens, parsed, ...(given && { predicates: frames?.map((frame) => frame.predicate) ?? [] }) });
    }
  }
  if (given && !marked && sentences.length > 0) {
    throw invalid('predicates: "given" needs an 11th column in "conllu" that marks them, and the rows have 10');
  }
  return sentences;
}

/** Sets the offsets in place: a copy of a large request's tokens would be megabytes of garbage. */
function joinTokens(given: GivenSentence[]): Pick<Input, "text" | "sentences"> {
  const texts: string[] = [];
  let cursor = 0;
  const sentences = given.map((sentence): InputSentence => {
    const text = sentence.tokens.map((token) => token.text).join(" ");
    const start = text === "" ? Math.max(cursor - 1, 0) : cursor;
    const tokens = sentence.tokens.map((token) => {
      const offsets = { start: cursor, end: cursor + token.text.length };
      cursor = offsets.end + 1;
      return Object.assign(token, offsets);
    });
    if (text !== "") texts.push(text);
    return { ...sentence, text, start, end: start + text.length, tokens };
  });
  return { text: texts.join(" "), sentences };
}
