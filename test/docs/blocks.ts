import { readdirSync, readFileSync } from "node:fs";

export const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/**
 * A page's fenced blocks. A comment on the line above one sets it apart from those that simply run:
 * `<!-- not run: reason -->`, or `<!-- file: name -->` for a file of an app that the install tests build.
 */
export function blocksOf(page) {
  const text = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  const fences = /^(?: *<!-- (not run|file): (.+?) -->\n+)?( *)```(\w*)\n(.*?)^\3```$/gms;
  return [...text.matchAll(fences)].map(({ 1: mark, 2: value, 3: indent, 4: language, 5: code, index }) => ({
    line: text.slice(0, index).split("\n").length,
    language,
    code: code.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
    runs: !mark && ["js", "sh"].includes(language),
    file: mark === "file" ? value : undefined,
  }));
}
