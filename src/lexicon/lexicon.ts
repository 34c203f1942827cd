import { mapPacked } from "../base/packed.ts";
import type { Word } from "../base/types.ts";
import { type Pack, type PackContents, stringSection } from "../model/pack.ts";
import { StringTable } from "../model/string-table.ts";
import { vectorKey } from "../model/word-vectors.ts";
import { plainName, type RoleType } from "./role-names.ts";

export type { RoleType };

export interface SenseEntry {
  id: string;
  /** Missing for a sense that only a corpus showed, whose roles are therefore unknown. */
  roles?: RoleType[];
  classes: string[];
  /** `pos` is `v`, `n` or `j` as in the frame files, or `c` for a pairing seen in a corpus. */
  aliases: { text: string; pos: string }[];
  descriptions?: Record<string, string>;
}

/** A sense that a word may have, and how the word matched it. */
export interface SenseMatch {
  index: number;
  /** The alias's parts of speech, a letter each. */
  pos: string;
  /** The other word of a phrasal or hyphenated alias. */
  partner?: number;
}

type Facts = Pick<SenseEntry, "roles" | "classes">;

/** How far after its verb a particle is looked for, unless the tree marks it as one. */
const PARTICLE_REACH = 4;

export const isCoreRole = (role: string): boolean => /^ARG[0-9A]$/.test(role);

/** `R-ARG0` and `C-ARG0` are both of the role `ARG0`. */
export const baseRole = (role: string): string => role.replace(/^[RC]-/, "");

const encodeFacts = ({ roles, classes }: Facts): string =>
  `${roles?.map(({ role, tag, thematic }) => `${role}:${tag}:${thematic ?? ""}`).join(",") ?? "?"}|${classes.join(",")}`;

function decodeFacts(line: string): Facts {
  const [roles, classes] = line.split("|").map((list) => list.split(",").filter(Boolean));
  if (roles[0] === "?") return { classes };
  const types = roles.map((entry) => entry.split(":"));
  return {
    roles: mapPacked(types, ([role, tag, thematic]) => ({ role, tag, thematic: thematic || undefined })),
    classes,
  };
}

/** The facts of the PropBank lexicon: which senses a word has, and which roles a sense has. Entries are decoded on first use. */
export class Lexicon {
  readonly #senses: StringTable;
  #senseList: string[] | undefined;
  readonly #factLines: StringTable;
  readonly #factsOfSense: Uint16Array;
  readonly #decodedFacts: Facts[] = [];
  readonly #facts = new Map<string, Facts>();
  readonly #aliases: StringTable;
  readonly #aliasSenses: StringTable;
  readonly #decodedAliases = new Map<number, SenseMatch[]>();
  #phraseOpenings: Set<string> | undefined;
  readonly #descriptions: StringTable | undefined;

  private constructor(pack: Pack) {
    this.#senses = new StringTable(pack.text("lexicon.senses"));
    this.#factLines = new StringTable(pack.text("lexicon.facts"));
    this.#factsOfSense = pack.array("lexicon.factsOfSense", "u16");
    this.#aliases = new StringTable(pack.text("lexicon.aliases"));
    this.#aliasSenses = new StringTable(pack.text("lexicon.aliasSenses"));
    this.#descriptions = pack.has("lexicon.descriptions")
      ? new StringTable(pack.text("lexicon.descriptions"))
      : undefined;
  }

  static fromPack(pack: Pack): Lexicon {
    return new Lexicon(pack);
  }

  static toContents(entries: SenseEntry[]): PackContents {
    const facts = entries.map(encodeFacts);
    const distinctFacts = [...new Set(facts)];
    const factIndices = new Map(distinctFacts.map((line, index) => [line, index]));
    const aliases = new Map<string, Map<number, string>>();
    entries.forEach((entry, index) => {
      for (const { text, pos } of entry.aliases) {
        const senses = aliases.get(text) ?? new Map<number, string>();
        aliases.set(text, senses.set(index, [...new Set((senses.get(index) ?? "") + pos)].sort().join("")));
      }
    });
    const sections: PackContents["sections"] = {
      "lexicon.senses": stringSection(entries.map((entry) => entry.id)),
      "lexicon.facts": stringSection(distinctFacts),
      "lexicon.factsOfSense": Uint16Array.from(facts, (line) => factIndices.get(line) as number),
      "lexicon.aliases": stringSection([...aliases.keys()]),
      "lexicon.aliasSenses": stringSection(
        [...aliases.values()].map((senses) => [...senses].map(([index, pos]) => `${index}${pos}`).join(" ")),
      ),
    };
    if (entries.some((entry) => entry.descriptions)) {
      sections["lexicon.descriptions"] = stringSection(
        entries.map((entry) => JSON.stringify(entry.descriptions ?? {})),
      );
    }
    return { meta: {}, sections };
  }

  get senses(): string[] {
    this.#senseList ??= this.#senses.list();
    return this.#senseList;
  }

  /** `senses[index]`, without making the list. */
  senseAt(index: number): string {
    return this.#senses.at(index);
  }

  /** The sense's place in `senses`, or -1. */
  indexOf(sense: string): number {
    return this.#senses.indexOf(sense);
  }

  hasAlias(lemma: string): boolean {
    return this.#aliases.indexOf(lemma) >= 0;
  }

  /** Whether the lemma is an alias, or only opens one, as "ramp" does in "ramp up". */
  hasVerb(lemma: string): boolean {
    return this.hasAlias(lemma) || this.#opensPhrase(lemma);
  }

  /** The senses that the word may have by its lemma or form, alone or with a particle. Empty for an unknown word. */
  matches(words: readonly Word[], predicate: number, asLemma = words[predicate].lemma): SenseMatch[] {
    const found: SenseMatch[] = [];
    const add = (alias: string, partner?: number): void => {
      const entry = this.#aliases.indexOf(alias);
      if (entry < 0) return;
      for (const { index, pos } of this.#sensesOfAlias(entry)) {
        if (!found.some((match) => match.index === index)) found.push({ index, pos, partner });
      }
    };
    const key = (i: number): string => vectorKey(words[i].text);
    const lemma = vectorKey(asLemma);
    if (this.#opensPhrase(lemma)) {
      for (let i = predicate + 1; i < words.length; i++) {
        const isParticle = words[i].head === predicate && words[i].deprel.endsWith("prt");
        if (isParticle || i <= predicate + PARTICLE_REACH) add(`${lemma}_${key(i)}`, i);
      }
      if (predicate + 2 < words.length) add(`${lemma}_${key(predicate + 1)}_${key(predicate + 2)}`, predicate + 1);
    }
    if (predicate >= 2 && words[predicate - 1].text === "-") {
      add(`${key(predicate - 2)}_${lemma}`, predicate - 2);
      add(key(predicate - 2) + lemma, predicate - 2);
    }
    add(lemma);
    const form = key(predicate);
    if (form !== lemma) add(form);
    return found;
  }

  candidates(words: readonly Word[], predicate: number): string[] {
    return this.matches(words, predicate).map(({ index }) => this.senseAt(index));
  }

  /** Undefined where the lexicon does not know the sense's roles. */
  coreRoles(sense: string): string[] | undefined {
    return this.#factsOf(sense)?.roles?.map(({ role }) => role);
  }

  roleTypes(sense: string): RoleType[] {
    return this.#factsOf(sense)?.roles ?? [];
  }

  /** The sense's top-level VerbNet classes. */
  classes(sense: string): string[] {
    return this.#factsOf(sense)?.classes ?? [];
  }

  /** A core role in plain words. `isOblique` is for an argument that has a preposition or is an adverb. */
  roleName(role: string, sense: string, isOblique = false): string | undefined {
    const facts = this.#factsOf(sense);
    const type = facts?.roles?.find((entry) => entry.role === role);
    return facts && type && plainName(type, facts.classes, isOblique);
  }

  /** The lexicon's own wording for a core role, in packs that carry it. */
  description(role: string, sense: string): string | undefined {
    if (!this.#descriptions || !isCoreRole(role)) return undefined;
    const index = this.indexOf(sense);
    return index < 0 ? undefined : JSON.parse(this.#descriptions.at(index))[role];
  }

  #sensesOfAlias(entry: number): readonly SenseMatch[] {
    let senses = this.#decodedAliases.get(entry);
    if (!senses) {
      senses = mapPacked(this.#aliasSenses.at(entry).split(" "), (item) => {
        const index = Number.parseInt(item, 10);
        return { index, pos: item.slice(String(index).length) };
      });
      this.#decodedAliases.set(entry, senses);
    }
    return senses;
  }

  /** Whether any alias is this lemma and more words. For most lemmas none is, which saves five look-ups. */
  #opensPhrase(lemma: string): boolean {
    if (!this.#phraseOpenings) {
      const { text } = this.#aliases;
      this.#phraseOpenings = new Set();
      for (let at = text.indexOf("_"); at >= 0; at = text.indexOf("_", at + 1)) {
        this.#phraseOpenings.add(text.slice(text.lastIndexOf("\n", at) + 1, at));
      }
    }
    return this.#phraseOpenings.has(lemma);
  }

  #factsOf(sense: string): Facts | undefined {
    const known = this.#facts.get(sense);
    if (known) return known;
    const index = this.indexOf(sense);
    if (index < 0) return undefined;
    const line = this.#factsOfSense[index];
    this.#decodedFacts[line] ??= decodeFacts(this.#factLines.at(line));
    this.#facts.set(sense, this.#decodedFacts[line]);
    return this.#decodedFacts[line];
  }
}
