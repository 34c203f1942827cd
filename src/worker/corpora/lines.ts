import { checkSignature, nulFound } from "../../http/body.ts";
import { formatCount, UPLOAD_LIMITS } from "../../http/limits.ts";
import { HttpError } from "../../http/problem.ts";
import { pause } from "../../http/turns.ts";

/** What is read between two pauses, in characters. A line costs as much to pass on as some dozens of them. */
const SLICE = 1_000_000;
const LINE_COST = 50;

/** An upload's lines, within the limits, bar the empty ones at its end. They may end in LF, CRLF or CR. */
export async function* uploadLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [count, passed, cost] = [0, 0, 0];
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
    if (line.includes("\0")) throw nulFound(`Line ${count + 1}`);
  };
  async function* runs(): AsyncGenerator<string[]> {
    for await (const chunk of chunks) {
      if (count === 0 && open === "") checkSignature(chunk);
      // A final CR stays open, since it may be half of a CRLF.
      const text = open + decode(chunk);
      const lines = text.split(text.includes("\r") ? /\r\n|\r(?!$)|\n/ : "\n");
      open = lines.pop() as string;
      yield lines;
      if (open.length > UPLOAD_LIMITS.lineCharacters + 1) check(open);
    }
    yield [(open + decode()).replace(/\r$/, "")].filter(Boolean);
  }

  for await (const lines of runs()) {
    for (const line of lines) {
      check(line);
      count++;
      // Empty lines wait for one that is not, so that a file of nothing else is only counted.
      for (; line !== "" && passed < count; passed++) {
        const next = passed + 1 === count ? line : "";
        yield next;
        cost += LINE_COST + next.length;
        if (cost < SLICE) continue;
        await pause();
        cost = 0;
      }
    }
  }
}
