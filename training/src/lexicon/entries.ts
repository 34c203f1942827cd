import type { CorpusSentence } from "../../../src/base/types.ts";
import type { SenseEntry } from "../../../src/lexicon/lexicon.ts";
import { vectorKey } from "../../../src/model/word-vectors.ts";
import type { Roleset } from "./frames.ts";

/** A word of the lexicon that has another word's sense less often than this was mistyped for it: "wonder" for "wander". */
const MIN_BORROWINGS = 4;

/** The lexicon's senses, extended by the senses and lemmas that the corpus pairs. Light-verb aliases name no single word, and are left out. */
export function senseEntries(rolesets: Roleset[], corpus: CorpusSentence[], glosses = false): SenseEntry[] {
  const entries = new Map<string, SenseEntry>();
  for (const { id, roles, classes, aliases } of rolesets) {
    entries.set(id, {
      id,
      roles,
      classes,
      aliases: aliases.filter(({ text, pos }) => text && /^[a-km-z]$/.test(pos)),
      descriptions: glosses ? Object.fromEntries(roles.map(({ role, description }) => [role, description])) : undefined,
    });
  }
  const known = new Set([...entries.values()].flatMap(({ aliases }) => aliases.map(({ text }) => text)));
  const counts = new Map<string, number>();
  for (const { tokens, frames = [] } of corpus) {
    for (const { predicate, sense } of frames) {
      const entry = entries.get(sense) ?? { id: sense, classes: [], aliases: [] };
      entries.set(sense, entry);
      const text = vectorKey(tokens[predicate].lemma ?? tokens[predicate].text);
      const isPhrasal = entry.aliases.some((alias) => alias.text.startsWith(`${text}_`));
      const count = (counts.get(`${text} ${sense}`) ?? 0) + 1;
      counts.set(`${text} ${sense}`, count);
      const isOwn = sense.startsWith(`${text}.`) || entry.aliases.some((alias) => alias.text === text);
      if (!isPhrasal && (isOwn || !known.has(text) || count >= MIN_BORROWINGS)) entry.aliases.push({ text, pos: "c" });
    }
  }
  return [...entries.values()];
}
