import { seededRandom } from "../../src/base/random.ts";
import { Tree } from "../../src/syntax/tree.ts";

const UPOS = {
  V: "VERB",
  N: "NOUN",
  P: "PRON",
  W: "PRON",
  I: "ADP",
  T: "PART",
  R: "ADV",
  M: "AUX",
  D: "DET",
  C: "CCONJ",
};

/** Words written as `text[=lemma]/xpos/head/deprel[/role]`, with heads from 1. Roles are of the first word marked `V`. */
function wordsOf(line) {
  return line.split(" ").map((item) => {
    const [form, xpos, head, deprel, role = "_"] = item.split("/");
    const [text, lemma = text] = form.split("=");
    const upos = deprel.startsWith("aux") ? "AUX" : UPOS[xpos[0]];
    return { text, lemma, upos, xpos, head: head === "0" ? null : head - 1, deprel, role };
  });
}

export function frameOf(line) {
  const words = wordsOf(line);
  const heads = words.flatMap(({ role }, index) => (role === "_" || role === "V" ? [] : index));
  return { tree: new Tree(words), verb: words.findIndex(({ role }) => role === "V"), heads };
}

/** The sentence in the layout of Universal Propositions or, if not `marked`, as plain CoNLL-U. */
export function conllu(line, marked = true) {
  const rows = wordsOf(line).map(({ text, lemma, upos, xpos, head, deprel, role }, index) => {
    const marks = marked ? [role === "V" ? "Y" : "_", role] : [];
    return [index + 1, text, lemma, upos, xpos, "_", (head ?? -1) + 1, deprel, "_", "_", ...marks].join("\t");
  });
  return `${rows.join("\n")}\n\n`;
}

/** People who buy, sell and paint things, in several constructions. */
export function marketCorpus(sentences, seed = 1) {
  const random = seededRandom(seed);
  const pick = (words) => words.split(" ")[Math.floor(random() * words.split(" ").length)];
  return Array.from({ length: sentences }, () => {
    const who = pick("farmers students children doctors women teachers");
    const what = pick("roses bread tickets chairs boats apples");
    const verb = pick("bought=buy bought=buy sold=sell painted=paint");
    const when = pick("today yesterday recently twice");
    const where = pick("towns markets villages shops");
    const lines = [
      `${who}/NNS/2/nsubj/ARG0 ${verb}/VBD/0/root/V ${what}/NNS/2/obj/ARG1 ${when}/RB/2/advmod/ARGM-TMP`,
      `${who}/NNS/2/nsubj/ARG0 ${verb}/VBD/0/root/V ${what}/NNS/2/obj/ARG1 in/IN/5/case ${where}/NNS/2/obl/ARGM-LOC`,
      `${what}/NNS/3/nsubj:pass/ARG1 were/VBD/3/aux:pass ${verb}/VBN/0/root/V by/IN/5/case ${who}/NNS/3/obl:agent/ARG0`,
      `${what}/NNS/0/root/ARG1 that/WDT/4/obj ${who}/NNS/4/nsubj/ARG0 ${verb}/VBD/1/acl:relcl/V`,
    ];
    return conllu(lines[Math.floor(random() * lines.length)]);
  }).join("");
}

export async function clustersOf(induction) {
  let text = "";
  for await (const piece of induction.clusters()) text += piece;
  return text;
}

export const parseLines = (text) =>
  text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
