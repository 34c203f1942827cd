import type { Sentence } from "../base/types.ts";
import { toAllenNlp } from "../formats/allennlp.ts";
import { toConll05 } from "../formats/conll05.ts";
import { toConll09 } from "../formats/conll09.ts";
import { CONLLU_PLUS_HEADER, toConllu, toConlluMisc, toConlluPlus } from "../formats/conllu.ts";
import { cellOf, toJsonObject } from "../formats/json.ts";
import type { LineError } from "../formats/place.ts";
import { toPretty } from "../formats/pretty.ts";
import { respell, type Spelling } from "../formats/spelling.ts";
import type { Job } from "../runtime/node/documents.ts";
import type { Sink } from "./run.ts";
import { type TableSettings, tableSink } from "./table-output.ts";

export const OUTPUT_FORMATS = [
  "pretty",
  "jsonl",
  "conllu",
  "conllu-misc",
  "conllup",
  "conll09",
  "conll05",
  "allennlp",
  "csv",
  "triples",
] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface OutputSettings extends TableSettings {
  spelling?: Spelling;
}

/** Turns results, in input order, into the text of one output format. */
export interface Formatter extends Sink {
  header?: string;
}

/** `answer` after the record's id and other columns, which stay as they were written. */
function jsonLine(answer: object, { id, meta }: Partial<Job> = {}): string {
  const own = (id === undefined ? "" : `"id":${id},`) + (meta?.size ? `"meta":${toJsonObject(meta)},` : "");
  return `{${own}${JSON.stringify(answer).slice(1)}\n`;
}

const failure = ({ code, message, line }: LineError, job: Job): string =>
  jsonLine({ error: { code, message, line } }, job);

const eachSentence = (write: (sentence: Sentence) => string): Formatter => ({
  result: ({ sentences }) => sentences.map((sentence) => write(sentence)).join(""),
});

/** Without `spelling`, the column formats spell roles as their input did. */
export async function formatterOf(format: OutputFormat, settings: OutputSettings): Promise<Formatter> {
  const formatter = await plainFormatter(format, settings);
  return {
    ...formatter,
    result(result, job) {
      const wanted = settings.spelling ?? (format.startsWith("conll") ? job.spelling : undefined);
      if (wanted !== "conll") return formatter.result(result, job);
      return formatter.result(
        { ...result, sentences: result.sentences.map((sentence) => respell(sentence, wanted)) },
        job,
      );
    },
  };
}

async function plainFormatter(format: OutputFormat, settings: TableSettings): Promise<Formatter> {
  switch (format) {
    case "pretty": {
      const { FORCE_COLOR, NO_COLOR } = process.env;
      const color = FORCE_COLOR ? FORCE_COLOR !== "0" : !NO_COLOR && process.stdout.hasColors?.() === true;
      return eachSentence((sentence) => toPretty(sentence, { color }));
    }
    case "jsonl":
      return { result: jsonLine, failure };
    case "allennlp":
      return {
        result: ({ sentences }, { place, meta }) =>
          (place && sentences.length === 0 ? [{ tokens: [] }] : sentences)
            .map((sentence) => jsonLine(toAllenNlp(sentence), { meta }))
            .join(""),
        failure,
      };
    case "conll05":
      return eachSentence(toConll05);
    case "conll09":
      return eachSentence(toConll09);
    case "conllu":
      return conlluFormatter(toConllu);
    case "conllu-misc":
      return conlluFormatter(toConlluMisc);
    case "conllup":
      return { ...conlluFormatter(toConlluPlus), header: CONLLU_PLUS_HEADER };
    case "csv":
      return tableSink((await import("../formats/csv.ts")).toCsv, settings);
    case "triples":
      return tableSink((await import("../formats/triples.ts")).toTriplesCsv, settings);
  }
}

function conlluFormatter(writer: typeof toConllu): Formatter {
  let count = 0;
  const write = (sentence: Sentence, i: number, { length }: Sentence[], { id, original }: Job): string => {
    count++;
    const name = cellOf(id);
    const named = { id: name === "" ? String(count) : length === 1 ? name : `${name}-${i + 1}` };
    if (!original?.conllu) return writer({ ...sentence, ...named });
    // Only the validator needs an id where the input has none.
    return writer({
      ...(writer === toConlluMisc && named),
      ...original,
      tokens: sentence.tokens,
      frames: sentence.frames,
    });
  };
  return {
    result: ({ sentences }, job) => sentences.map((sentence, i) => write(sentence, i, sentences, job)).join(""),
  };
}
