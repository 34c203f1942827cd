import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { file, jsonLines, srl, start } from "./srl.ts";

const rowsOf = (csv) => parse(csv, { columns: true, bom: true });

const articles = file(
  "articles.csv",
  `\ufeffArticles;;;
year;score;note;Text
2023;-5;=1+1;"The council approved the plan.\nThe mayor might approve the plan."
2023;007;;The plan was approved by the council.
;;;
2024;1;too;many;cells
2024;1,50;Zoë;The mayor did not approve the plan.
`,
);
const COUNTS = `year,agent,verb,patient,negated,count
2023,council,approve,plan,false,2
2024,mayor,approve,plan,true,1
`;

test("a table gives a row per triple after its own columns, and that table gives the counts", async () => {
  const { stdout, stderr, status } = await srl(["label", articles, "--to", "triples", "--spelling", "conll", "-q"]);
  expect([stderr, status]).toEqual([expect.stringContaining("articles.csv, line 7: row 6 is left out"), 1]);
  expect(stdout).toMatch(/^year,input_score,note,document,sentence,subject,/);
  const active = { subject: "The council", subject_role: "A0", agent: "council", verb: "approve", patient: "plan" };
  expect(rowsOf(stdout)).toMatchObject([
    { year: "2023", input_score: "-5", note: "'=1+1", document: "articles.csv:3", sentence: "0", ...active },
    { sentence: "1", modal: "might" },
    { input_score: "007", subject: "The plan", agent: "council", patient: "plan", negated: "false" },
    { input_score: "1,50", note: "Zoë", relation: "did not approve", negated: "true" },
  ]);

  const saved = file("triples.csv", stdout.replaceAll("false", "FALSE"));
  const counted = await srl(["count", saved, "--by", "year"]);
  expect([counted.stdout, counted.stderr]).toEqual([COUNTS, expect.stringContaining("left out 1 event(s)")]);
  expect((await srl(["count", saved, "--all"])).stdout).toContain("\nmayor,approve,plan,false,1\n");
  expect((await srl(["count", "--by", "year"], stdout)).stdout).toBe(COUNTS);
});

test.each([
  ["The council approved the plan.", "council,approve,plan,false,1\n"],
  ["", ""],
])("piped prose is counted whole (%#)", async (text, rows) => {
  expect(await srl(["count", "-q"], text)).toEqual({
    stdout: `agent,verb,patient,negated,count\n${rows}`,
    stderr: "",
    status: 0,
  });
});

test("records that are read as prose are pointed out, unless --from says so", async () => {
  const files = Object.entries({
    "table.txt": "year\tText\n2023\tWe left.",
    "records.txt": '[\n{"text": "We left."}]',
    "page.txt": "<!DOCTYPE html><p>We left.",
    "prose.txt": "Text, images, text, and sound\nare sold.",
  }).map(([name, text]) => file(name, text));
  const { stderr, status } = await srl(["label", ...files, "-q"]);
  expect([stderr.match(/(?<=^srl: )[\w.]+|--from \w+/gm), status]).toEqual([
    ["table.txt", "--from csv", "records.txt", "--from json", "page.txt", "--from html"],
    0,
  ]);
  expect((await srl(["label", files[0], "--from", "text", "-q"])).stderr).not.toContain("--from");
});

test("HTML in a table's cells is pointed out, and read with --text-format", async () => {
  const table = file("reviews.csv", "text\nThe <b>cook</b> burned the soup.<br />We left.\n");
  expect((await srl(["count", table, "-q"])).stderr).toMatch(/reviews.csv, line 2: .* --text-format html/);
  const { stdout, stderr } = await srl(["count", table, "--text-format", "html", "-q"]);
  expect([stdout, stderr]).toEqual([expect.stringContaining("\ncook,burn,soup,false,1\n"), ""]);
  expect((await srl(["count", table, "--text-format", "text", "-q"])).stderr).toBe("");
  expect((await srl(["label", "--from", "text", "-q"], "We wrote <br /> there.")).stderr).toBe("");
  expect((await srl(["count", "--text-format", "html"], "We left.")).stderr).toContain("needs a table, JSON or lines");
});

test("a page that shows a tag is not taken for HTML in plain text", async () => {
  const page = file("tags.html", "<p>We wrote &lt;br /&gt; there.</p>");
  expect(await srl(["label", page, "-q"])).toMatchObject({ stderr: "", status: 0 });
});

test("a table with no rows still has its header, after a byte order mark on request", async () => {
  const { child } = start(["label", file("empty.csv", "text\n"), "--to", "triples", "--bom"]);
  expect(String(await buffer(child.stdout))).toMatch(/^\ufeffdocument,sentence,.*\n$/);
});

test("texts are counted at once, by a column in any letter case", async () => {
  expect((await srl(["count", articles, "--by", "YEAR", "-q"])).stdout).toBe(COUNTS.replace("year", "YEAR"));
  const { stdout, stderr } = await srl(["count", articles, "--by", "month"]);
  expect([stdout, stderr]).toEqual(["", expect.stringContaining('"month" is no column; there are "year", "score"')]);
});

test("records with different keys share one table, but for a pipe, which warns", async () => {
  const lines =
    '{"id":1234567890123456789,"text":"We sold boats."}\n{"text":"We sold cars.","tags":["a"],"triples":false}';
  expect(rowsOf((await srl(["label", file("a.jsonl", lines), "--to", "triples"])).stdout)).toMatchObject([
    { id: "1234567890123456789", tags: "", patient: "boat" },
    { id: "", tags: '["a"]', patient: "car" },
  ]);
  const piped = await srl(["label", "--from", "json", "--to", "triples"], lines);
  expect(piped.stderr).toContain('line 2: "tags" is left out');
});

test("a record's id and other keys come back as they were written", async () => {
  const { stdout } = await srl([
    "label",
    file("a.json", '[{"id": 1234567890123456789, "body": "Go.", "n": 1.50}]'),
    "--text-column",
    "body",
    "--to",
    "jsonl",
  ]);
  expect(stdout).toMatch(/^\{"id":1234567890123456789,"meta":\{"n":1\.50\},"model":/);
});

test("offsets point into each file, in the unit asked for", async () => {
  const sources = {
    "a.txt": "🙂 Café.\n\n\u3000\n\nAs per Qx. Zoë sold boats.",
    "a.md": "# 🙂 Café\n`x`\n\n- As per Qx. Zoë *sold*\n  [boats](/b).",
    "a.html": "<h1>🙂 Caf&eacute;</h1><p>As per Qx. Zoë <i>sold</i> boats.",
  };
  const paths = Object.entries(sources).map(([name, text]) => file(name, text));
  const { stdout } = await srl([
    "label",
    ...paths,
    "--offsets",
    "utf8",
    "--abbreviations",
    "Qx.",
    "--triples",
    "--to",
    "jsonl",
  ]);
  const results = jsonLines(stdout);
  expect(results.map(({ sentences }) => sentences.length)).toEqual([1, 1, 1, 1, 1, 1]);
  Object.values(sources).forEach((source, i) => {
    const [{ tokens, frames, triples }] = results[2 * i + 1].sentences;
    const items = [...tokens, frames.at(-1).arguments.at(-1), triples.at(-1).relation, triples.at(-1).object];
    const slices = items.map(({ start, end }) => Buffer.from(source).toString("utf8", start, end));
    expect(slices).toEqual(items.map(({ text }) => text));
  });
});

test("a warning is printed once", async () => {
  const french = "Le conseil a approuvé le projet hier soir dans la mairie.\n";
  const { stderr, status } = await srl(["label", "--from", "lines", "-q"], `We left.\n${french.repeat(3)}`);
  expect([stderr, status]).toEqual([expect.stringMatching(/^srl: standard input, line 2: .*English.*\n$/), 0]);
  expect((await srl(["label", "-q"], `We left.\n\n${french}`)).stderr).toContain('standard input, at "Le conseil a');
});

test("a CoNLL file is written in its own spelling from its first sentence on", async () => {
  const row = (n, word, ...rest) => [n, word, ..."__________", ...rest].join("\t");
  const sentence = (role) => [row(1, "We", "_", "_", role), row(2, "left", "Y", "leave.01", "_"), "\n"].join("\n");
  const files = [
    file("a.conll09", sentence("_") + sentence("ARG0")),
    file("b.conll09", sentence("A0")),
    file("c.conll09", sentence("_")),
  ];
  const { stdout } = await srl(["label", ...files, "--to", "conll09", "--predicates", "given"]);
  expect(stdout.match(/A(RG)?\d/g).map((role) => role.slice(0, -1))).toEqual(["ARG", "ARG", "A", "A"]);
});
