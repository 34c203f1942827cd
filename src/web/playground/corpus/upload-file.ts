// What kind of file an upload is, so that the wrong kind is refused before it is sent.

import type { UploadFormat } from "../../../client/index.ts";
import { markupOf, requireText } from "../common/files.ts";
import { fileSize } from "../common/numbers.ts";

export const FORMATS: Record<UploadFormat, string> = {
  text: "English text",
  lines: "English, a text on each line",
  markdown: "Markdown",
  html: "HTML",
  jsonl: "JSON Lines, each with a “text”",
  conllu: "CoNLL-U, in any language",
  conll09: "CoNLL-2009, in any language",
};

/** Cloudflare refuses more, with a page of its own. */
const MAX_BYTES = 100 * 1024 * 1024;

const EXTENSIONS: [RegExp, UploadFormat][] = [
  [/\.(jsonl|ndjson)$/i, "jsonl"],
  [/\.lines$/i, "lines"],
  [/\.conllu$/i, "conllu"],
  [/\.conll(09)?$/i, "conll09"],
];

const ONLY_THE_COMMAND = "which only the command “srl induce” reads. Use that, or save it as JSON Lines";

/** What would be read as nonsense if it were taken for prose, by its name or by how it starts. */
const NOT_PROSE: [name: RegExp | undefined, start: RegExp | undefined, cause: string][] = [
  [undefined, /^\s*\{ *"/, "is JSON Lines. Choose that format"],
  [/\.json$/i, /^\s*(\[\s*\{|\[\s*"[^"]*"\s*[,\]]|\{\s*")/, `is JSON, ${ONLY_THE_COMMAND}`],
  [/\.[ct]sv$/i, undefined, `is a table, ${ONLY_THE_COMMAND}`],
  [undefined, /^\s*<(!doctype|html)/i, "is HTML. Choose that format"],
  [undefined, /^1(\t[^\t\n]+){9}/m, "has the columns of a CoNLL file. Choose its format"],
];

const withoutGz = (name: string): string => name.replace(/\.gz$/i, "");

export const formatOf = (name: string): UploadFormat =>
  EXTENSIONS.find(([extension]) => extension.test(withoutGz(name)))?.[1] ?? markupOf(withoutGz(name)) ?? "text";

async function startOf(file: File): Promise<Uint8Array> {
  const start = new Uint8Array(await file.slice(0, 4096).arrayBuffer());
  if (start[0] !== 0x1f || start[1] !== 0x8b) return start;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  // What is wrong with a gzip file is for the server to say.
  const first = await reader.read().catch(() => undefined);
  reader.cancel().catch(() => {});
  return first?.value?.subarray(0, 4096) ?? new Uint8Array();
}

/** Throws where a file cannot be a corpus of this format. */
export async function checkUpload(file: File, format: UploadFormat): Promise<void> {
  const { name, size } = file;
  if (size > MAX_BYTES) throw new Error(`“${name}” has ${fileSize(size)}, which is too much. Gzip it, or split it.`);
  const start = await startOf(file);
  requireText(name, start);
  if (format !== "text" && format !== "lines") return;
  const text = new TextDecoder().decode(start);
  const cause = NOT_PROSE.find(([named, starts]) => named?.test(withoutGz(name)) || starts?.test(text))?.[2];
  if (cause) throw new Error(`“${name}” ${cause}.`);
}
