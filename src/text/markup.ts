import type { TextFormat } from "../base/types.ts";
import { rewrite, through, unmapped } from "./mapped.ts";
import { type Prose, ProseWriter } from "./markup/prose.ts";

export type { Prose };

type Parsers = typeof import("./markup/parsers.ts");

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
  // The parser knows no other line end than "\n", and no byte order mark.
  const lines = rewrite(unmapped(source), /\r\n?|^\ufeff/g, ([found]) => (found === "\ufeff" ? "" : "\n"));
  readMarkdown(lines.text, writer);
  return through(writer.finish(), lines);
}
