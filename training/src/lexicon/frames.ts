import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { SrlError } from "../../../src/base/errors.ts";
import type { RoleType } from "../../../src/lexicon/lexicon.ts";

/** An annotated example as the frame file has it. Its offsets are inclusive, and not always right. */
export interface Example {
  source: string;
  words: string[];
  relation: { positions: number[]; text: string };
  arguments: { role: string; start: number; end: number; text: string }[];
}

export interface Roleset {
  id: string;
  aliases: { text: string; pos: string }[];
  roles: (RoleType & { description: string })[];
  /** Top-level VerbNet classes, such as `give-13.1`. */
  classes: string[];
  examples: Example[];
}

const THEMATIC_ROLES = new Set(
  `agent theme patient destination experiencer stimulus instrument recipient source topic result location co-patient
  initial-location attribute beneficiary co-agent product trajectory material co-theme goal pivot predicate causer cause
  initial-state asset value extent precondition eventuality duration manner circumstance axis affector`.split(/\s+/),
);

const all = (parent: Element, tag: string): Element[] => [...parent.getElementsByTagName(tag)];
const attribute = (element: Element, name: string): string => element.getAttribute(name)?.trim() ?? "";
const textOf = (element: Element | undefined): string => element?.textContent?.trim() ?? "";
const verbNetLinks = (parent: Element, tag: string): Element[] =>
  all(parent, tag).filter((link) => attribute(link, "resource") === "VerbNet");

/**
 * The role that most of the linked VerbNet classes give, the earliest on a tie. Where a class is named after the
 * lemma, it alone counts: what is wanted is the theme of want-32.1, and not the result of appoint-29.1.
 */
function thematicRole(role: Element, lemma: string): string | undefined {
  const links = verbNetLinks(role, "rolelink");
  const own = links.filter((link) => attribute(link, "class").startsWith(`${lemma}-`));
  const names = (own.length > 0 ? own : links)
    .map((link) => textOf(link).toLowerCase().replace(/[_ ]/, "-"))
    .filter((name) => THEMATIC_ROLES.has(name));
  const count = (name: string): number => names.filter((other) => other === name).length;
  return names.toSorted((a, b) => count(b) - count(a))[0]?.replace("initial-", "initial ");
}

function readExample(example: Element): Example[] {
  const [relation] = all(example, "rel");
  if (!relation) return [];
  const args = all(example, "arg").map((arg) => ({
    role: attribute(arg, "type"),
    start: Number(attribute(arg, "start")),
    end: Number(attribute(arg, "end")),
    text: textOf(arg),
  }));
  const positions = attribute(relation, "relloc").split(/\s+/).map(Number);
  const words = textOf(all(example, "text")[0]).split(/\s+/);
  return [
    { source: attribute(example, "src"), words, relation: { positions, text: textOf(relation) }, arguments: args },
  ];
}

function readRoleset(roleset: Element): Roleset {
  const classes = verbNetLinks(roleset, "lexlink").flatMap(
    (link) => /^\w+-[\d.]+/.exec(attribute(link, "class")) ?? [],
  );
  return {
    id: attribute(roleset, "id"),
    aliases: all(roleset, "alias").map((alias) => ({
      text: textOf(alias)
        .toLowerCase()
        .replace(/[\s-]+/g, "_"),
      pos: attribute(alias, "pos"),
    })),
    roles: all(roleset, "role")
      .filter((role) => /^[0-9A]$/i.test(attribute(role, "n")))
      .map((role) => ({
        role: `ARG${attribute(role, "n").toUpperCase()}`,
        tag: attribute(role, "f").toUpperCase(),
        thematic: thematicRole(role, attribute(roleset, "id").split(".")[0]),
        description: attribute(role, "descr"),
      })),
    classes: [...new Set(classes)],
    examples: all(roleset, "example").flatMap(readExample),
  };
}

/**
 * Reads a folder of PropBank frame files. Some are malformed upstream, so each roleset is parsed
 * alone, and one whose examples break the XML is read without them.
 */
export function readFrames(directory: string): Roleset[] {
  const parser = new DOMParser({ onError: () => {} });
  const parse = (xml: string): Roleset =>
    readRoleset(parser.parseFromString(xml, "text/xml").documentElement as Element);
  const files = readdirSync(directory).filter((name) => name.endsWith(".xml"));
  if (files.length === 0) throw new SrlError("frames_missing", `${directory} holds no PropBank frame files (*.xml)`);
  const rolesets = new Map<string, Roleset>();
  for (const path of files.sort().map((name) => join(directory, name))) {
    const text = readFileSync(path, "utf8");
    for (const { 0: xml, index } of text.matchAll(/<roleset\b.*?<\/roleset>/gs)) {
      let roleset: Roleset;
      try {
        roleset = parse(xml);
      } catch {
        try {
          roleset = parse(xml.replace(/<\/roles>.*/s, "</roles></roleset>"));
        } catch (cause) {
          const line = text.slice(0, index).split("\n").length;
          throw new SrlError("frames_invalid", `${path}, line ${line}: the roleset is not well-formed XML`, { cause });
        }
      }
      if (!rolesets.has(roleset.id)) rolesets.set(roleset.id, roleset);
    }
  }
  return [...rolesets.values()];
}
