import type { CorpusSentence } from "../../../src/base/types.ts";
import type { SenseEntry } from "../../../src/lexicon/lexicon.ts";
import { vectorKey } from "../../../src/model/word-vectors.ts";
import type { Roleset } from "./frames.ts";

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
  for (const { tokens, frames = [] } of corpus) {
    for (const { predicate, sense } of frames) {
      const entry = entries.get(sense) ?? { id: sense, classes: [], aliases: [] };
      entries.set(sense, entry);
      const text = vectorKey(tokens[predicate].lemma ?? tokens[predicate].text);
      const isPhrasal = entry.aliases.some((alias) => alias.text.startsWith(`${text}_`));
      if (!isPhrasal) entry.aliases.push({ text, pos: "c" });
    }
  }
  return [...entries.values()];
}
