import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellOf, itemsOf, membersOf, toJsonObject } from "../../src/formats/json.ts";
import { linesOf } from "../../src/formats/lines.ts";
import { readTable } from "../../src/formats/tables.ts";
import { readDocuments } from "../../src/runtime/node/documents.ts";
import { listInputs } from "../../src/runtime/node/files.ts";
import { file, folder } from "../cli/srl.ts";

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

const cellsOf = (meta = []) => Object.fromEntries([...meta].map(([key, value]) => [key, cellOf(value)]));
const jobsOf = (name, contents, options) => collect(readDocuments([join(folder, file(name, contents))], options));

/** Each record's text and other columns, or its error. */
const read = async (name, contents, options) =>
  (await jobsOf(name, contents, options)).map(({ request, meta }) =>
    request instanceof Error ? request.message.slice(folder.length + 1) : { text: request.text, ...cellsOf(meta) },
  );

async function* inChunks(text, size) {
  for (let i = 0; i < text.length; i += size) yield text.slice(i, i + size);
}

describe("a table", () => {
  const ROWS = [
    ["id", "text", "author"],
    ["007", 'He said "no", and left; we stayed.', "Zoë"],
    ["2", "One line.\nAnother.", ""],
  ];
  const EXPECTED = ROWS.slice(1).map(([id, text, author]) => ({ id, text, author }));
  const CLEAN = stringify(ROWS);

  test.each([
    ["nothing odd", CLEAN],
    ["semicolons", stringify(ROWS, { delimiter: ";" })],
    ["tabs", stringify(ROWS, { delimiter: "\t" })],
    ["bars", stringify(ROWS, { delimiter: "|" })],
    ["a space after each comma", stringify(ROWS, { delimiter: ", ", quoted_match: /[,\n]/ })],
    ["a byte order mark and every cell quoted", stringify(ROWS, { bom: true, quoted: true })],
    ["CRLF", stringify(ROWS, { record_delimiter: "\r\n", quoted_match: "\n" })],
    ["CR", stringify(ROWS, { record_delimiter: "\r", quoted_match: "\n" })],
    ["a title", `"Reviews, 2024",,\n,,\n${CLEAN}`],
    ["a title with commas", `Reviews, March, 2024\n\n${CLEAN}`],
    ["a line that names the delimiter", `sep=;\n${stringify(ROWS, { delimiter: ";" })}`],
    ["empty rows", `\n${stringify(ROWS.flatMap((row) => [row, ["", " ", ""]]))}\n\n`],
    ["empty columns", stringify(ROWS.map((row) => ["", ...row, "", ""]))],
    ["a delimiter after each row but the header", stringify(ROWS.map((row, i) => (i ? [...row, ""] : row)))],
    ["no empty last cell, and no last line break", CLEAN.slice(0, -2)],
    ["capitals and spaces in the header", CLEAN.replace("text", " TEXT ")],
  ])("with %s gives the same rows", async (_, text) => expect(await read("a.csv", text)).toEqual(EXPECTED));

  test("gives back any cells, however the file is cut into chunks", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a ,;\t"\n\r|é', "\r\n", "🙂") });
    const rows = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(
      rows,
      fc.constantFrom(",", ";", "\t"),
      fc.integer({ min: 1, max: 9 }),
      async (cells, delimiter, size) => {
        const expected = cells.map(([text, note], i) => ({ id: String(i), text, note }));
        const text = stringify(expected, { header: true, delimiter, record_delimiter: "\r\n", quoted_match: /[\r\n]/ });
        async function* pieces() {
          for await (const chunk of inChunks(text, size)) yield { text: chunk };
        }
        const found = await collect(readTable(linesOf(pieces())));
        expect(found.map(({ text, meta }) => ({ text, ...cellsOf(meta) }))).toEqual(expected);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("reports each bad row by its number, and loses no other", async () => {
    const lines = [
      "id,text",
      '1,"Two\nlines."',
      "2,Too, many",
      '3,"Never closed',
      '4,"Fine, too"',
      "5",
      "6,Caf\xe9",
      '7,A 5" disk',
    ];
    expect(await read("a.csv", Buffer.from(lines.join("\n"), "latin1"))).toEqual([
      { id: "1", text: "Two\nlines." },
      expect.stringMatching(/^a.csv, line 4: row 3 is left out: it has 3 cell.*"," needs quotes/),
      expect.stringMatching(/^a.csv, line 5: row 4 is left out: a quote opens a cell/),
      { id: "4", text: "Fine, too" },
      expect.stringMatching(/^a.csv, line 7: row 6 is left out: it has 1 cell/),
      expect.stringMatching(/^a.csv, line 8: row 7 is left out: it is not UTF-8.*--encoding/),
      { id: "7", text: 'A 5" disk' },
    ]);
  });

  test("with tabs may have no quoting, and with one column no delimiter", async () => {
    const texts = ['"No," she said.', '"Go on', 'and on," he said.'];
    const tabs = `text\tn\n${texts.map((text) => `${text}\t1`).join("\n")}`;
    expect((await read("a.tsv", tabs)).map(({ text }) => text)).toEqual(texts);
    expect(await read("a.csv", 'text\nYes, we did.\n"So, did he."')).toEqual([
      { text: "Yes, we did." },
      { text: "So, did he." },
    ]);
  });

  test("keeps columns that have no name or the same name", async () => {
    expect(await read("a.csv", ",tag,Body,tag\n0,a,Go.,b", { textColumn: "body" })).toEqual([
      { column_1: "0", tag: "a", text: "Go.", tag_2: "b" },
    ]);
  });

  test.each([
    ["id;kind;body\n1;a;Go, go, go, go.", '"id", "kind", "body". Name the one to label with --text-column'],
    ["Reviews, 2024\n\nid,kind,body\n1,a,Go.", '"id", "kind", "body".'],
    ["id,kind,body\n1,text,Go.\n2,text,Stop.", '"id", "kind", "body".'],
    ['id,body\n1,"a; b; c"\n2,"d; e; f"', '"id", "body".'],
  ])("with no text column lists those that it has (%#)", async (text, message) => {
    await expect(read("a.csv", text)).rejects.toThrow(`has no column "text"; its columns are ${message}`);
  });
});

describe("JSON", () => {
  const RECORDS = [
    { Text: 'We left "]}, early.', author: "Zoë\\" },
    { author: "", Text: null },
  ];
  const EXPECTED = [
    { text: RECORDS[0].Text, author: "Zoë\\" },
    { text: "", author: "" },
  ];

  test.each([
    ["an array", JSON.stringify(RECORDS)],
    ["an indented array", `\ufeff\n${JSON.stringify(RECORDS, null, 2).replaceAll("\n", "\r\n")}`],
    ["lines", RECORDS.map((record) => JSON.stringify(record)).join("\n")],
    ["indented objects", RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n")],
  ])("as %s gives the same records", async (_, text) => expect(await read("a.json", text)).toEqual(EXPECTED));

  test("keeps ids and other keys as they were written", async () => {
    const [job] = await jobsOf(
      "a.jsonl",
      '{"id": 1234567890123456789, "z": [1.50, {"a": 1e400}], "7": "\\ud83d", "text": "", "lambda": 0.50}',
    );
    expect([job.id, job.document]).toEqual(["1234567890123456789", "1234567890123456789"]);
    expect(toJsonObject(job.meta)).toBe('{"z":[1.50,{"a":1e400}],"7":"\\ud83d"}');
    expect(job.request).toEqual({ text: "", lambda: 0.5 });
  });

  test("takes no key for an option once the text's is named", async () => {
    const records = await read("a.jsonl", '{"body": "Go.", "format": "paperback"}', { textColumn: "body" });
    expect(records).toEqual([{ text: "Go.", format: "paperback" }]);
    expect(await read("a.jsonl", '{"text": "Go.", "format": "paperback"}')).toEqual([
      expect.stringContaining("give --text-column text"),
    ]);
  });

  test("in an array is read under the name of JSON Lines too", async () => {
    expect(await read("a.jsonl", JSON.stringify(RECORDS, null, 1))).toEqual(EXPECTED);
  });

  test("reports a bad item by its number, and loses no other", async () => {
    expect(await read("a.json", '[{"text": NaN}, 5, "Go.",\n{"body": ""}, {"text": "Stop."}]')).toEqual([
      expect.stringContaining("line 1, record 1: not valid JSON"),
      expect.stringContaining("line 1, record 2: a record must be an object or a string, not 5"),
      { text: "Go." },
      expect.stringContaining('line 2, record 4: the record has no key "text"; its keys are "body"'),
      { text: "Stop." },
    ]);
    await expect(read("a.json", '[{"text": "Go."},\n{"text": "St')).rejects.toThrow("line 2: the file ends before");
  });

  test("is cut into the items and members that parsing finds", async () => {
    const objects = fc.array(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 2 })), { maxLength: 3 });
    const property = fc.asyncProperty(objects, fc.integer({ min: 1, max: 9 }), async (values, size) => {
      const text = JSON.stringify(values, null, size % 3);
      const items = await collect(itemsOf(inChunks(text, size), undefined, 1e6));
      expect(`[${items.map((item) => toJsonObject(membersOf(item.text)))}]`).toBe(JSON.stringify(values));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("bytes", () => {
  const wide = Buffer.from("He left.\n", "utf16le");

  test.each([
    [wide, "probably UTF-16; save it as UTF-8, or give --encoding utf-16le"],
    [Buffer.from(wide).swap16(), "--encoding utf-16be"],
    ["%PDF-1.4\n1 0 obj", "it is a PDF"],
    ["PK\x03\x04\x14\0", "as .docx, .xlsx and .odt files are"],
    [gzipSync("He left."), "end its name in .gz"],
    ["He left.\n\n\0\0", "line 3: it holds a NUL byte"],
  ])("that are no text are refused as what they probably are (%#)", async (bytes, message) => {
    for (const name of ["a.txt", "a.md", "a.csv"]) await expect(read(name, bytes)).rejects.toThrow(message);
  });

  test("of another encoding name their line, and are read once it is given", async () => {
    const bytes = Buffer.from(`${"We left.\r\n".repeat(7000)}\r\nIt\x92s \x805.`, "latin1");
    await expect(read("a.txt", bytes)).rejects.toThrow(/a\.txt, line 7002: it is not UTF-8.*--encoding windows-1252/);
    expect((await read("a.txt", bytes, { encoding: "cp1252" })).at(-1).text.trim()).toBe("It’s €5.");
    const table = Buffer.from("\ufeffn\ttext\r\n1\t上 Ċ left.\r\n", "utf16le");
    expect(await read("a.tsv", table, { encoding: "utf-16le" })).toEqual([{ n: "1", text: "上 Ċ left." }]);
    await expect(read("a.txt", "", { encoding: "ansi" })).rejects.toThrow('"ansi" is no known encoding');
  });
});

test("a folder gives its documents in order, and names what it leaves out", () => {
  const root = join(folder, "site");
  mkdirSync(join(root, "b"), { recursive: true });
  for (const name of ["c.MD", "a.txt.gz", "b/x.tsv", ".hidden.txt", "logo.png"]) file(`site/${name}`, "");
  symlinkSync(root, join(root, "b/loop"));
  const skipped = [];
  const files = listInputs([root], { onSkip: (path) => skipped.push(path.slice(root.length)) });
  expect(files.map(({ path, format }) => `${path.slice(root.length)} ${format}`)).toEqual([
    "/a.txt.gz text",
    "/b/x.tsv csv",
    "/c.MD markdown",
  ]);
  expect(skipped).toEqual(["/b/loop", "/logo.png"]);
});
