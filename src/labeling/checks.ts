// A request's form and options, and the wording of its faults.
import { SrlError } from "../base/errors.ts";
import type { OffsetUnit, PredicateChoice, TextFormat } from "../base/types.ts";
import { isRecord, show } from "../formats/place.ts";
import { OFFSET_UNITS } from "../text/offsets.ts";
import { MAX_ABBREVIATION } from "../text/words.ts";

export interface Options {
  predicates: PredicateChoice;
  lambda?: number;
  format: TextFormat;
  offsets: OffsetUnit;
  abbreviations: string[];
  triples: boolean;
}

interface Checked {
  form: (typeof FORMS)[number];
  /** A string, unless the form is `sentences`. */
  content: unknown;
  options: Options;
}

const FORMS = ["text", "sentences", "conllu"] as const;
export const PREDICATE_CHOICES: readonly PredicateChoice[] = ["content", "verbs", "all", "given"];
export const TEXT_FORMATS: readonly TextFormat[] = ["text", "markdown", "html"];
const OPTIONS = ["predicates", "lambda", "format", "offsets", "abbreviations", "triples"];

export const invalid = (message: string): SrlError => new SrlError("request_invalid", message);
export const mustBe = (path: string, expected: string, value: unknown): SrlError =>
  invalid(
    value === undefined
      ? `${path} is missing; it must be ${expected}`
      : `${path} must be ${expected}, not ${show(value)}`,
  );
const list = (names: readonly string[], conjunction: string): string =>
  `${names.slice(0, -1).map(show).join(", ")} ${conjunction} ${show(names.at(-1))}`;

export function checkRequest(request: unknown): Checked {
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

export function checkFields(record: Record<string, unknown>, known: string[], owner: string): void {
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
