import { formatCount, UPLOAD_LIMITS } from "../../http/limits.ts";
import { HttpError } from "../../http/problem.ts";

/** An upload's lines, within the limits. They may end in LF, CRLF or CR. */
export async function* uploadLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let count = 0;
  let open = "";
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      const detail = `The file is not UTF-8 text at line ${count + 1} or soon after. Save it as UTF-8`;
      throw new HttpError(400, "encoding_invalid", detail);
    }
  };
  const check = (line: string): void => {
    const { lineCharacters, lines } = UPLOAD_LIMITS;
    if (line.length > lineCharacters) {
      const detail = `Line ${count + 1} is longer than the limit of ${formatCount(lineCharacters)} characters`;
      throw new HttpError(413, "line_too_long", detail);
    }
    if (count >= lines) {
      throw new HttpError(413, "corpus_too_large", `The file has more than the limit of ${formatCount(lines)} lines`);
    }
  };

  for await (const chunk of chunks) {
    // A final CR stays open, since it may be half of a CRLF.
    const lines = (open + decode(chunk)).split(/\r\n|\r(?!$)|\n/);
    open = lines.pop() as string;
    for (const line of lines) {
      check(line);
      count++;
      yield line;
    }
    if (open.length > UPLOAD_LIMITS.lineCharacters + 1) check(open);
  }
  open += decode();
  if (open === "") return;
  const last = open.replace(/\r$/, "");
  check(last);
  yield last;
}
