export type CorpusFormat = "text" | "lines" | "conllu" | "conll09" | "jsonl";

/** Whole lines of a corpus, which can be analysed apart from the rest. */
export interface Shard {
  format: CorpusFormat;
  text: string;
  /** From 1. */
  firstLine: number;
  lines: number;
}

/** Text with no blank line is cut at a sentence's end once it is this long, and anywhere at five times that. */
const PASSAGE_LENGTH = 10_000;
/** A CoNLL sentence this long has lost its blank lines. Cutting it lets the reader say so before memory fills. */
const MAX_RECORD_LENGTH = 8_000_000;

/** Whether a passage of `length` characters, this line included, ends here. Passages are analysed one by one. */
function endsPassage(format: CorpusFormat, line: string, length: number): boolean {
  const end = line.trimEnd();
  if (end === "" || format === "jsonl" || format === "lines") return true;
  if (format !== "text") return length >= MAX_RECORD_LENGTH;
  return length >= (/[.!?]["'”’)]?$/.test(end.slice(-2)) ? PASSAGE_LENGTH : 5 * PASSAGE_LENGTH);
}

/**
 * Gathers lines into shards of about `size` characters. It cuts only where no result can depend on the cut,
 * and may be started again at any shard's `firstLine`.
 * @example
 * for await (const shard of shardLines(file.readLines(), "conllu")) await analyseShard(shard, { model });
 */
export async function* shardLines(
  lines: AsyncIterable<string> | Iterable<string>,
  format: CorpusFormat,
  { size = 100_000, firstLine = 1 } = {},
): AsyncIterable<Shard> {
  let held: string[] = [];
  let shardLength = 0;
  let passageLength = 0;
  const take = (): Shard => {
    const shard = { format, text: held.join("\n"), firstLine, lines: held.length };
    firstLine += held.length;
    held = [];
    shardLength = 0;
    return shard;
  };
  for await (const line of lines) {
    held.push(line);
    shardLength += line.length + 1;
    passageLength += line.length + 1;
    if (!endsPassage(format, line, passageLength)) continue;
    passageLength = 0;
    if (shardLength >= size) yield take();
  }
  if (held.length > 0) yield take();
}

/** Cuts a passage that is one enormous line, between sentences where it can. */
function* piecesOf(passage: string): Generator<string> {
  let start = 0;
  while (passage.length - start > 10 * PASSAGE_LENGTH) {
    const window = passage.slice(start + PASSAGE_LENGTH, start + 2 * PASSAGE_LENGTH);
    const cut = /(?<=\p{Ll}{4}[.!?])\s/u.exec(window) ?? /\s/.exec(window);
    const end = start + PASSAGE_LENGTH + (cut?.index ?? 0);
    yield passage.slice(start, end);
    start = end;
  }
  yield passage.slice(start);
}

/** The passages of a shard of raw text. */
export function* passagesOf({ format, text }: Shard): Generator<string> {
  const lines = text.split("\n");
  let first = 0;
  let length = 0;
  for (const [index, line] of lines.entries()) {
    length += line.length + 1;
    if (index + 1 < lines.length && !endsPassage(format, line, length)) continue;
    const passage = lines
      .slice(first, index + 1)
      .join("\n")
      .trim();
    if (passage !== "") yield* piecesOf(passage);
    first = index + 1;
    length = 0;
  }
}
