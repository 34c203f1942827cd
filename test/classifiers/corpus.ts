import { seededRandom } from "../../src/base/random.ts";
import { Lexicon } from "../../src/lexicon/lexicon.ts";
import { Pack, writePack } from "../../src/model/pack.ts";
import { WordVectors } from "../../src/model/word-vectors.ts";

const LEMMAS = { bought: "buy", sold: "sell", ran: "run", was: "be", painted: "paint", wants: "want" };
const UPOS = { V: "VERB", N: "NOUN", D: "DET", I: "ADP" };

/** Reads words written as `text/XPOS/head/deprel`, where `-` is the root's head. */
export const parse = (line) =>
  line.split(" ").map((word) => {
    const [text, xpos, head, deprel] = word.split("/");
    const upos = UPOS[xpos[0]] ?? "X";
    return {
      text,
      lemma: Object.hasOwn(LEMMAS, text) ? LEMMAS[text] : text,
      upos,
      xpos,
      head: head === "-" ? null : Number(head),
      deprel,
    };
  });

const frame = (predicate, sense, roles) => ({
  predicate,
  sense,
  arguments: Object.entries(roles).map(([role, head]) => ({ role, head })),
});

const PEOPLE = ["Ana", "Ben", "Cleo", "Dev"];
const THINGS = ["chairs", "lamps", "bikes", "shops"];
/** The last of each is in no sentence: only its vector says what it is. */
const TIMES = ["March", "April", "June", "July", "winter", "autumn"];
const PLACES = ["Rome", "Oslo", "Lima", "Cairo", "town", "Quito"];

/** A few hundred invented sentences with roles. */
export function toyCorpus() {
  const random = seededRandom(3);
  const pick = (items) => items[Math.floor(random() * items.length)];
  return Array.from({ length: 80 }, () => {
    const [verb, sense] = pick([
      ["bought", "buy.01"],
      ["sold", "sell.01"],
    ]);
    const [person, thing] = [pick(PEOPLE), pick(THINGS)];
    const [role, nouns] = pick([
      ["ARGM-TMP", TIMES],
      ["ARGM-LOC", PLACES],
    ]);
    const noun = pick(nouns.slice(0, -1));
    return [
      {
        tokens: parse(
          `${person}/NNP/1/nsubj ${verb}/VBD/-/root the/DT/3/det ${thing}/NNS/1/obj in/IN/5/case ${noun}/NN/1/obl`,
        ),
        frames: [frame(1, sense, { ARG0: 0, ARG1: 3, [role]: 5 })],
      },
      {
        tokens: parse(
          `${thing}/NNS/2/nsubj:pass was/VBD/2/aux:pass ${verb}/VBN/-/root by/IN/4/case ${person}/NNP/2/obl:agent`,
        ),
        frames: [frame(2, sense, { ARG1: 0, ARG0: 4 })],
      },
      { tokens: parse(`${person}/NNP/1/nsubj ran/VBD/-/root`), frames: [frame(1, "run.02", { ARG0: 0 })] },
      {
        tokens: parse(`${person}/NNP/1/nsubj ran/VBD/-/root ${thing}/NNS/1/obj`),
        frames: [frame(1, "run.01", { ARG0: 0, ARG1: 2 })],
      },
    ];
  }).flat();
}

export const packOf = (contents) => new Pack(writePack("test", contents), "test");

const roles = [
  { role: "ARG0", tag: "PAG" },
  { role: "ARG1", tag: "PPT" },
];
const entry = (id) => ({ id, roles, classes: [], aliases: [{ text: id.split(".")[0], pos: "v" }] });
export const lexicon = Lexicon.fromPack(
  packOf(Lexicon.toContents(["buy.01", "sell.01", "run.01", "run.02", "paint.01"].map(entry))),
);

/** Words of a kind share a direction. The dimension is no multiple of the SIMD width. */
export const vectors = (() => {
  const random = seededRandom(5);
  const kinds = [PEOPLE, THINGS, TIMES, PLACES, ["bought", "sold", "ran", "painted"], ["the", "in", "by"]];
  const rows = kinds.flatMap((words, kind) =>
    words.flatMap(() => Array.from({ length: 13 }, (_, i) => (i === kind ? 1 : 0.2 * (random() - 0.5)))),
  );
  const words = kinds.flat().map((word) => word.toLowerCase());
  return WordVectors.fromFloats(words, Float32Array.from(rows), 13);
})();
