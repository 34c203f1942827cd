import type { UploadFormat } from "../../client/types.ts";
import { countLineBreaks } from "../../formats/lines.ts";
import { checkSignature, nulFound } from "../../http/body.ts";
import { formatCount, UPLOAD_LIMITS } from "../../http/limits.ts";
import { HttpError } from "../../http/problem.ts";
import { pause } from "../../http/turns.ts";
import { cutAtLineEnds } from "../../runtime/node/decoding.ts";

/** What is read between two pauses, in characters. A line costs as much to pass on as some dozens of them. */
const SLICE = 1_000_000;
const LINE_COST = 50;

/** The lines of a chunk before the first that is not UTF-8. There are none if the fault lies where the chunk begins. */
function soundStart(chunk: Uint8Array): string {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  const afterLastCharacter = chunk.subarray(chunk.findIndex((byte) => byte >> 6 !== 0b10));
  let text = "";
  try {
    for (const bytes of cutAtLineEnds(afterLastCharacter)) text += decoder.decode(bytes, { stream: true });
  } catch {
    return text;
  }
  return "";
}

/** An upload's text, in pieces none of which ends within a CRLF. `line` tells how far they have been read. */
export async function* uploadText(chunks: AsyncIterable<Uint8Array>, line: () => number): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let held: string | undefined;
  const lineAfter = (text: string): string => `Line ${line() + countLineBreaks(text)}`;
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const place = lineAfter((held ?? "") + (chunk ? soundStart(chunk) : ""));
      const remedy = "Save the file as UTF-8, or give srl corpus upload its --encoding";
      throw new HttpError(400, "encoding_invalid", `${place} is not UTF-8 text. ${remedy}`);
    }
  };
  for await (const chunk of chunks) {
    if (held === undefined) checkSignature(chunk);
    const text: string = (held ?? "") + decode(chunk);
    const nul = text.indexOf("\0");
    if (nul >= 0) throw nulFound(lineAfter(text.slice(0, nul)));
    held = text.endsWith("\r") ? "\r" : "";
    yield held ? text.slice(0, -1) : text;
  }
  yield decode();
}

/**
 * An upload's lines as `srl induce` reads them, within the limits, bar the empty ones at its end. They may end in LF,
 * CRLF or CR. Raw text keeps the CR of a CRLF and any stray byte order mark, so that offsets are the file's own.
 */
export async function* uploadLines(chunks: AsyncIterable<Uint8Array>, format: UploadFormat): AsyncGenerator<string> {
  const limit = format === "jsonl" ? UPLOAD_LIMITS.documentCharacters : UPLOAD_LIMITS.lineCharacters;
  const lineEnd = format === "text" ? /\n|\r(?!\n)/ : /\r\n?|\n/;
  let [count, passed, cost] = [0, 0, 0];
  const check = (line: string): void => {
    if (line.length > limit && line.length > limit + Number(line.endsWith("\r"))) {
      const detail = `Line ${count + 1} is longer than the limit of ${formatCount(limit)} characters`;
      throw new HttpError(413, "line_too_long", detail);
    }
    if (count < UPLOAD_LIMITS.lines) return;
    const detail = `The file has more than the limit of ${formatCount(UPLOAD_LIMITS.lines)} lines`;
    throw new HttpError(413, "corpus_too_large", detail);
  };
  async function* runs(): AsyncGenerator<string[]> {
    let open = "";
    for await (const text of uploadText(chunks, () => count + 1)) {
      const lines = text.split(text.includes("\r") ? lineEnd : "\n");
      lines[0] = open + lines[0];
      open = lines.pop() as string;
      yield lines;
      if (open.length > limit) check(open);
    }
    if (open !== "") yield [open];
  }

  for await (const lines of runs()) {
    for (const line of lines) {
      check(line);
      count++;
      // Empty lines wait for one that is not, so that a file of nothing else is only counted.
      while (line !== "" && passed < count) {
        const next = ++passed < count ? "" : line;
        yield next[0] === "\ufeff" && format !== "text" ? next.slice(1) : next;
        cost += LINE_COST + next.length;
        if (cost < SLICE) continue;
        await pause();
        cost = 0;
      }
    }
  }
}
