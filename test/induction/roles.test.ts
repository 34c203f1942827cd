import { expect, test } from "vitest";
import { parseGuide } from "../../src/induction/index.ts";
import { induce, loadArg2vec } from "../../src/runtime/node-induction.ts";
import { clustersOf, conllu, marketCorpus, parseLines } from "./sentences.ts";

const model = await loadArg2vec();
const each = (words, line) =>
  words
    .split(" ")
    .map((word) => conllu(line(word)))
    .join("");
const run = async (corpus, options) =>
  parseLines(await clustersOf(await induce(corpus.split("\n"), { format: "conllu", model, maps: false, ...options })));
const rolesOf = (lines, verb, words) => [
  ...new Set(
    lines.filter((line) => line.verb === verb && words.split(" ").includes(line.word)).map(({ role }) => role),
  ),
];

const PEOPLE = "he she they we workers officials doctors people";
const AMOUNTS = "risk price cost rate number pressure demand value";
const clause =
  (verb, rest = "") =>
  (subject) =>
    `${subject}/NN/2/nsubj/A ${verb}/VBD/0/root/V${rest}`;
const transitive = (verb, objects) =>
  PEOPLE.split(" ")
    .map((who, i) => conllu(clause(verb, ` ${objects.split(" ")[i]}/NN/2/obj/A`)(who)))
    .join("");
const oblique = (verb, marker, nouns) =>
  each(nouns, (noun) => clause(verb, ` ${marker}/IN/4/case ${noun}/NN/2/obl/A`)("we"));

test.each(["lp", "agglomerative"])(
  "%s joins an intransitive subject to whichever position has its heads",
  async (clustering) => {
    const songs = "songs hymns music opera tunes blues jazz parts";
    const corpus =
      transitive("increase", AMOUNTS) +
      each(AMOUNTS, clause("increase")) +
      transitive("sing", songs) +
      each(PEOPLE, clause("sing"));
    const lines = await run(corpus.repeat(3), { clustering });
    expect(rolesOf(lines, "increase", AMOUNTS)).toEqual([
      expect.stringMatching(/^(object \/ intransitive subject|intransitive subject \/ object) \(/),
    ]);
    expect(rolesOf(lines, "increase", PEOPLE)).toEqual([expect.stringMatching(/^subject \(/)]);
    expect(rolesOf(lines, "sing", PEOPLE)).toEqual([expect.stringMatching(/^subject \(/)]);
    expect(rolesOf(lines, "sing", songs)).toEqual([expect.stringMatching(/^object \(/)]);
  },
);

const TIMES = "day week year month night morning";
const PLACES = "house room building street garden kitchen";
const diary = ["work", "sleep"]
  .map(
    (verb) =>
      each(TIMES, (noun) => clause(verb, ` ${noun}/NN/2/obl:tmod/A`)("we")) +
      oblique(verb, "during", TIMES) +
      oblique(verb, "in", `${TIMES} ${PLACES}`) +
      oblique(verb, "with", "friends people children"),
  )
  .join("");

test("time is one role with one name under every verb, whatever its position, and apart from place", async () => {
  const lines = await run(diary);
  const time = rolesOf(lines, "work", TIMES);
  expect(time).toHaveLength(1);
  expect(rolesOf(lines, "sleep", TIMES)).toEqual(time);
  expect(rolesOf(lines, "work", PLACES)).not.toContain(time[0]);
});

test("a preposition that one verb selects is that verb's own role", async () => {
  const { verbs } = await induce((marketCorpus(100) + oblique("rely", "on", PEOPLE)).split("\n"), {
    format: "conllu",
    model,
  });
  const named = (verb, name) => verbs.find((entry) => entry.verb === verb).roles.find((role) => name.test(role.name));
  expect(named("rely", /^oblique “on” \(/).modifier).toBe(false);
  expect(named("buy", /^oblique \(in\)/).modifier).toBe(true);
});

test("a role that holds mostly clauses is not called an object", async () => {
  const said = each("left won agreed lost", (word) => clause("say", ` ${word}/VBD/2/ccomp/A`)("we"));
  expect(rolesOf(await run(said), "say", "left")).toEqual([expect.stringMatching(/^clause \(/)]);
});

test("a guide names roles by head, by likeness to a head, and by preposition", async () => {
  const lines = await run(diary, { guide: "when: day, week, year\ncompany: with" });
  for (const verb of ["work", "sleep"]) {
    expect(rolesOf(lines, verb, TIMES)).toEqual(["when"]);
    expect(rolesOf(lines, verb, "friends people children")).toEqual(["company"]);
    expect(rolesOf(lines, verb, "we")).toEqual(["subject (we)"]);
  }
});

test("the English guide tells purpose from a recipient, and leaves a verb its own preposition", async () => {
  const corpus =
    marketCorpus(200) +
    oblique("look", "at", "pictures maps numbers results data books").repeat(2) +
    oblique("buy", "at", "markets") +
    oblique("buy", "to", "friends") +
    conllu(clause("buy", " to/TO/4/mark eat/VB/2/advcl/A")("we"));
  const lines = await run(corpus, { guide: "english" });
  expect(rolesOf(lines, "buy", "today yesterday recently")).toEqual(["time"]);
  expect(rolesOf(lines, "buy", "towns markets")).toEqual(["place"]);
  expect(rolesOf(lines, "buy", "eat")).toEqual(["purpose"]);
  expect(rolesOf(lines, "buy", "friends")).toEqual([expect.stringMatching(/^oblique/)]);
  expect(rolesOf(lines, "look", "pictures")).toEqual([expect.stringMatching(/^oblique “at”/)]);
});

test("a guide reads the same as people type and save it, and a fault is named", () => {
  const cues = { time: ["when", "now"], place: ["here"] };
  for (const text of [
    "\ufefftime: when, now\r\n\r\n# where\r\nplace = here",
    "time\twhen\tnow\nplace\there\n",
    JSON.stringify(cues),
  ]) {
    expect(parseGuide(text)).toEqual(cues);
  }
  expect(() => parseGuide("time: when\nplace here", "g.txt")).toThrow(/g.txt, line 2/);
  expect(() => parseGuide("time: in\nplace: In")).toThrow(/shares the cue/);
});

test("modifiers that are unknown and rare gather in one role", async () => {
  const corpus = Array.from({ length: 600 }, (_, i) => oblique("run", `zq${i}`, "towns")).join("");
  expect(rolesOf(await run(corpus), "run", "towns")).toEqual(["other modifiers"]);
});
