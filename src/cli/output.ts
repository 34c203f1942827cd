import type { LabelResult, Offsets, Sentence } from "../base/types.ts";
import { toAllenNlp } from "../formats/allennlp.ts";
import { toConll05 } from "../formats/conll05.ts";
import { toConll09 } from "../formats/conll09.ts";
import { toConllu } from "../formats/conllu.ts";
import type { LineError } from "../formats/place.ts";
import { toPretty } from "../formats/pretty.ts";
import type { Job } from "./jobs.ts";
import type { OutputFormat } from "./label.ts";

/** Turns results, in input order, into the text of one output format. */
export interface Formatter {
  header?: string;
  result(result: LabelResult, job: Job): string;
  /** What holds the place of a bad line, in the formats that have a line per request. */
  failure?(error: LineError, job: Job): string;
}

const jsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

const failure = ({ code, message, line }: LineError, { id }: Job): string =>
  jsonLine({ id, error: { code, message, line } });

const eachSentence = (write: (sentence: Sentence) => string): Formatter => ({
  result: ({ sentences }) => sentences.map((sentence) => write(sentence)).join(""),
});

export async function formatterOf(format: OutputFormat): Promise<Formatter> {
  switch (format) {
    case "pretty": {
      const { FORCE_COLOR, NO_COLOR } = process.env;
      const color = FORCE_COLOR ? FORCE_COLOR !== "0" : !NO_COLOR && process.stdout.hasColors?.() === true;
      return eachSentence((sentence) => toPretty(sentence, { color }));
    }
    case "jsonl":
      return { result: (result, { id }) => jsonLine({ id, ...result }), failure };
    case "allennlp":
      return {
        result: ({ sentences }, { place }) =>
          (place && sentences.length === 0 ? [{ tokens: [] }] : sentences).map(toAllenNlp).map(jsonLine).join(""),
        failure,
      };
    case "conll05":
      return eachSentence(toConll05);
    case "conll09":
      return eachSentence(toConll09);
    case "conllu":
      return conlluFormatter();
    case "csv":
      return csvFormatter();
  }
}

function conlluFormatter(): Formatter {
  let count = 0;
  const write = (sentence: Sentence, i: number, { length }: Sentence[], { id, original }: Job): string => {
    count++;
    if (original) return toConllu({ ...original, tokens: sentence.tokens, frames: sentence.frames });
    return toConllu({ ...sentence, id: id === undefined || length === 1 ? String(id ?? count) : `${id}-${i + 1}` });
  };
  return {
    result: ({ sentences }, job) => sentences.map((sentence, i) => write(sentence, i, sentences, job)).join(""),
  };
}

async function csvFormatter(): Promise<Formatter> {
  const { toCsv } = await import("../formats/csv.ts");
  let current = { document: "", sentences: 0 };
  return {
    header: toCsv([]),
    result({ sentences }, { document }) {
      if (document !== current.document) current = { document, sentences: 0 };
      const firstSentence = current.sentences;
      current.sentences += sentences.length;
      return toCsv(sentences, { document, firstSentence, header: false });
    },
  };
}

/** Moves a passage's offsets to its place in the file. */
export function shiftOffsets({ sentences }: LabelResult, offset: number): void {
  const items = sentences.flatMap((sentence): Offsets[] => [
    sentence,
    ...sentence.tokens,
    ...sentence.frames.flatMap((frame) => frame.arguments),
  ]);
  for (const item of items) {
    item.start += offset;
    item.end += offset;
  }
}

/** Settles once the text has left, so that a slow reader holds the work back. Errors go to the stream's listener. */
export const writeOutput = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
