import type { TextFormat } from "../base/types.ts";
import { rewrite, through, unmapped } from "./mapped.ts";
import { type Prose, ProseWriter } from "./markup/prose.ts";

export type { Prose };

type Parsers = typeof import("./markup/parsers.ts");

/** Markdown's parser knows no line end but "\n", no byte order mark, and no spaces after a table's "|---|". */
const UNKNOWN_TO_PARSER = /\r\n?|^\ufeff|[ \t](?<=[-:][ \t]{0,80}\|.)[ \t]*(?=[\r\n])/g;

// Loaded on first use, so that plain text neither downloads nor compiles them.
let load = (): Promise<Parsers> => import("./markup/parsers.ts");

/** For a Web Worker, which only its page can tell where a bundler has put the parsers' script. */
export function loadParsersFrom(url: string): void {
  load = () => import(/* @vite-ignore */ /* webpackIgnore: true */ url);
}

/**
 * Gives the prose of a document, with the way back to offsets in the document.
 * @example
 * const prose = await readMarkup("<p>AT&amp;T <b>won</b>.</p>", "html");
 * prose.text; // "AT&T won."
 * prose.startOf(5); // 15
 */
export async function readMarkup(source: string, format: Exclude<TextFormat, "text">): Promise<Prose> {
  const { readHtml, readMarkdown } = await load();
  const writer = new ProseWriter();
  if (format === "html") {
    readHtml(source, writer);
    return writer.finish();
  }
  const lines = rewrite(unmapped(source), UNKNOWN_TO_PARSER, ([found]) => (found[0] === "\r" ? "\n" : ""));
  readMarkdown(lines.text, writer);
  return through(writer.finish(), lines);
}
