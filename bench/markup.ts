// What Markdown and HTML cost over the same prose as plain text, and how that grows with the document:
//   npx tsx bench/markup.ts [MEGABYTES…]
// Each document is one request. `--read` stops before the model, which does the same work in every format.

import { parseArgs } from "node:util";
import type { TextFormat } from "../src/base/types.ts";
import { readInput } from "../src/labeling/request.ts";
import { createLabeler } from "../src/runtime/node.ts";
import { table } from "./report.ts";
import { loadWorkload } from "./workload.ts";

const { values, positionals } = parseArgs({ options: { read: { type: "boolean" } }, allowPositionals: true });
const sizes = positionals.length > 0 ? positionals.map(Number) : [1, 10];
const sentences = (await loadWorkload()).sentences.filter((text) => /^[A-Z][A-Za-z\d ,'()-]*[.!?]$/.test(text));

/** How a format writes a heading, a list item, a paragraph, a bold word and a link. `$&` is what they hold. */
const STYLES: Record<TextFormat, string[]> = {
  text: ["$&", "$&", "$&", "$&", "$&"],
  markdown: ["## $&", "- $&", "$&", "**$&**", "[$&](https://example.org/a)"],
  html: ["<h2>$&</h2>", "<ul><li>$&</li></ul>", '<p class="a">$&</p>', "<b>$&</b>", '<a href="/a">$&</a>'],
};

/** Every tenth word is marked up. A heading and a list item come before each paragraph of four sentences. */
function section(format: TextFormat, index: number): string {
  const [heading, item, paragraph, ...inline] = STYLES[format];
  const wrap = (style: string, text: string): string => text.replace(/.+/, style);
  const texts = Array.from({ length: 6 }, (_, i) =>
    sentences[(index * 6 + i) % sentences.length]
      .split(" ")
      .map((word, n) => (n % 10 === 3 ? wrap(inline[i % 2], word) : word))
      .join(" "),
  );
  return `${wrap(heading, texts[0])}\n\n${wrap(item, texts[1])}\n\n${wrap(paragraph, texts.slice(2).join(" "))}\n\n`;
}

const labeler = await createLabeler();

async function seconds(format: TextFormat, sections: number): Promise<number> {
  const request = { text: Array.from({ length: sections }, (_, i) => section(format, i)).join(""), format };
  const before = process.cpuUsage();
  await (values.read ? readInput(request) : labeler.label(request));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const formats = Object.keys(STYLES) as TextFormat[];
for (const format of formats) await seconds(format, 30);
const rows: string[][] = [];
for (const megabytes of sizes) {
  let sections = 0;
  for (let length = 0; length < megabytes * 1e6; ) length += section("markdown", sections++).length;
  const times: number[] = [];
  for (const format of formats) times.push(await seconds(format, sections));
  rows.push([`${megabytes} MB`, ...times.map((time) => `${time.toFixed(2)} (${(time / times[0]).toFixed(2)})`)]);
}
console.log(`CPU seconds, and times those of plain text\n\n${table(["Markdown's size", ...formats], rows)}`);
