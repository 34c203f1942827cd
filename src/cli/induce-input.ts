// Users' files as the lines that induction takes.
import { existsSync } from "node:fs";
import { SrlError } from "../base/errors.ts";
import { readCorpus } from "../formats/corpus.ts";
import { chunksOf, peek } from "../formats/lines.ts";
import { LineError } from "../formats/place.ts";
import { type GuideSetting, parseGuide } from "../induction/guide.ts";
import type { CorpusPart } from "../induction/induce.ts";
import { type Job, type JobOptions, readJobs } from "../runtime/node/documents.ts";
import type { InputFile } from "../runtime/node/files.ts";
import { readText, soundLines, sourceName } from "../runtime/node/input.ts";

const MAX_LINE_LENGTH = 2 ** 24;
const MAX_GUIDE_LENGTH = 2 ** 20;

/** A text's lines with the CR of each CRLF and any stray mark, so that offsets are the file's own. */
async function* exactLines(chunks: AsyncIterable<string>, source: string): AsyncIterable<string> {
  let [open, line, held] = ["", 1, ""];
  for await (const chunk of chunks) {
    // A final CR may be half of a CRLF.
    const text = held + chunk;
    held = text.endsWith("\r") ? "\r" : "";
    const lines = text.slice(0, text.length - held.length).split(/\n|\r(?!\n)/);
    lines[0] = open + lines[0];
    if (lines[0].length > MAX_LINE_LENGTH) {
      throw new LineError(
        { source, line },
        `the line is longer than ${MAX_LINE_LENGTH / 2 ** 20} MiB`,
        "line_too_long",
      );
    }
    open = lines.pop() as string;
    line += lines.length;
    yield* lines;
  }
  if (open !== "") yield open;
}

/** Documents and records as JSON Lines, each with its name for its id. */
async function* recordLines(jobs: AsyncIterable<Job>): AsyncIterable<string> {
  for await (const { request, document: id } of jobs) {
    if (request instanceof LineError) throw request;
    const content = "conllu" in request ? { sentences: readCorpus(request.conllu, "conllu") } : request;
    yield JSON.stringify({ id, ...content });
  }
}

/** Many a file named .json holds JSON Lines. A pipe cannot be read twice, and is taken at its word. */
async function isJsonLines({ path, format, bytes }: InputFile, encoding?: string): Promise<boolean> {
  if (format !== "json" || bytes === 0) return format === "jsonl";
  const pieces = readText(path, undefined, encoding);
  const [start] = await peek(pieces);
  await pieces.return(undefined);
  return /^\s*\{[ \t]*"/.test(start);
}

export async function* partsOf(files: readonly InputFile[], options: JobOptions): AsyncIterable<CorpusPart> {
  for (const file of files) {
    const { path, format } = file;
    const source = sourceName(path);
    const read = (): ReturnType<typeof readText> => readText(path, options.onBytes, options.encoding);
    if (format === "text") yield { source, format, lines: exactLines(chunksOf(read(), source), source) };
    else if ((format === "lines" && !options.textFormat) || format === "conllu" || format === "conll09") {
      yield { source, format, lines: soundLines(read(), source) };
    } else if (options.textColumn === undefined && !options.textFormat && (await isJsonLines(file, options.encoding))) {
      // Read as a corpus, which keeps its trees and the marks of its arguments.
      yield { source, format: "jsonl", lines: soundLines(read(), source) };
    } else yield { source, format: "jsonl", lines: recordLines(readJobs(path, format, options)) };
  }
}

/** A file of that name wins over the bundled guide, as with models. */
export async function loadGuide(name: string | undefined): Promise<GuideSetting | undefined> {
  if (name === undefined || (name === "english" && !existsSync(name))) return name;
  let text = "";
  for await (const chunk of chunksOf(readText(name), name)) {
    text += chunk;
    if (text.length > MAX_GUIDE_LENGTH) throw new SrlError("guide_invalid", `${name} is too long to be a guide`);
  }
  return parseGuide(text, name);
}
