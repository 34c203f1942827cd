import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "./workerd.ts";

export const API_KEYS = "ana:key-of-ana, ben:key:of:ben";

const PEOPLE = ["farmer", "teacher", "nurse", "pilot", "baker", "clerk", "sailor"];
const THINGS = ["wagon", "basket", "letter", "fence", "ladder"];
const VERBS = ["paint", "push", "lift", "repair", "clean", "inspect", "deliver", "open", "pull", "wash", "load"];

/** Invented sentences, as [form, lemma, upos, xpos, head, deprel] rows. */
function rowsOf(i: number) {
  const [person, thing, verb] = [PEOPLE[i % 7], THINGS[i % 5], VERBS[(i * i + (i >> 2)) % 11]];
  const noun = (word, at, head, deprel) => [
    ["the", "the", "DET", "DT", at + 1, "det"],
    [word, word, "NOUN", "NN", head, deprel],
  ];
  if (i % 3 > 0) {
    const predicate = [`${verb}ed`, verb, "VERB", "VBD", 0, "root"];
    return [
      ...noun(person, 1, 3, "nsubj"),
      predicate,
      ...noun(thing, 4, 3, "obj"),
      [".", ".", "PUNCT", ".", 3, "punct"],
    ];
  }
  return [
    ...noun(thing, 1, 4, "nsubj:pass"),
    ["was", "be", "AUX", "VBD", 4, "aux:pass"],
    [`${verb}ed`, verb, "VERB", "VBN", 0, "root"],
    ["by", "by", "ADP", "IN", 7, "case"],
    ...noun(person, 6, 4, "obl:agent"),
    [".", ".", "PUNCT", ".", 4, "punct"],
  ];
}

const range = (length: number) => Array.from({ length }, (_, i) => i);

/** A comment before each sentence makes the file fill about `shards` shards at little cost. */
export function conlluCorpus(sentences: number, shards = 0): string {
  const comment = (i) => `# note = ${`${i * 7919} `.repeat(1000).slice(0, (shards * 800_000) / sentences / 10)}\n`;
  const line = ([form, lemma, upos, xpos, head, deprel], id) =>
    [id + 1, form, lemma, upos, xpos, "_", head, deprel, "_", "_"].join("\t");
  return range(sentences)
    .map((i) => `${shards ? comment(i).repeat(10) : ""}${rowsOf(i).map(line).join("\n")}\n\n`)
    .join("");
}

export function conll09Corpus(sentences: number): string {
  const line = ([form, lemma, upos, xpos, head, deprel], id) => {
    const roles = upos === "VERB" ? ["Y", `${lemma}.01`, "_"] : ["_", "_", upos === "NOUN" ? "A1" : "_"];
    return [id + 1, form, lemma, lemma, xpos, xpos, "_", "_", head, head, deprel, deprel, ...roles].join("\t");
  };
  return range(sentences)
    .map((i) => `${rowsOf(i).map(line).join("\n")}\n\n`)
    .join("");
}

export function textCorpus(sentences: number): string {
  const sentence = (i) =>
    rowsOf(i)
      .map(([form]) => form)
      .join(" ")
      .replace("t", "T")
      .replace(" .", ".");
  return range(sentences)
    .map((i) => sentence(i) + (i % 4 === 3 ? "\n\n" : " "))
    .join("");
}

/** Runs the built `srl` command. */
export function srl(args: string[], env: Record<string, string> = {}, cwd = root) {
  const options = { cwd, env: { ...process.env, ...env } };
  return promisify(execFile)(process.execPath, [join(root, "dist/lib/srl.js"), ...args], options);
}

/** The clusters.jsonl that `srl induce` writes for this file. Its lines name the file, as a server's name the corpus. */
export async function inducedLocally(name: string, content: string, ...flags: string[]): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "srl-induce-"));
  try {
    writeFileSync(join(folder, name), content);
    await srl(["induce", name, "--out", folder, ...flags], {}, folder);
    return readFileSync(join(folder, "clusters.jsonl"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}
