import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { readCorpus } from "../../../src/formats/index.ts";
import { readLines } from "../../../src/runtime/node/input.ts";

/** The genres whose texts have no non-commercial terms. */
const OPEN_GENRE = /^GUM_(academic|bio|court|interview|news|voyage)_/;

/** The files of open genres in GUM's dep/ folder. */
export function gumFiles(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => OPEN_GENRE.test(name) && name.endsWith(".conllu"));
  return names.sort().map((name) => join(folder, name));
}

/** Checks the CoNLL-U files and joins them, leaving out any document of GUM's that is not of an open genre. */
export async function joinGum(paths: readonly string[]): Promise<{ conllu: string; sentences: number }> {
  const parts: string[] = [];
  let sentences = 0;
  for (const source of paths) {
    const lines: string[] = [];
    let open = true;
    for await (const line of readLines(source)) {
      const document = /^#\s*newdoc id\s*=\s*(\S+)/.exec(line)?.[1];
      if (document) open = OPEN_GENRE.test(document) || !document.startsWith("GUM_");
      // Emptied, not removed, so that errors give the file's own line numbers.
      lines.push(open ? line : "");
    }
    const text = lines.join("\n");
    sentences += readCorpus(text, "conllu", { source }).length;
    parts.push(`${text.replace(/\n{3,}/g, "\n\n").trim()}\n\n`);
  }
  if (sentences === 0) throw new SrlError("source_invalid", "the copy of GUM has no sentence of an open genre");
  return { conllu: parts.join(""), sentences };
}
