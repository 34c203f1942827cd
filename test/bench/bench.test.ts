import { expect, test } from "vitest";
import { ours } from "../../bench/contenders.ts";
import { compare, profile, scaling } from "../../bench/labeling.ts";
import { percentile } from "../../bench/report.ts";
import { loadWorkload } from "../../bench/workload.ts";
import { scratch } from "../data/scratch.ts";

const LONG = "The baker sold twelve loaves to a driver who had parked outside the shop before dawn.";

test("percentiles are by nearest rank", () => {
  const values = Array.from({ length: 200 }, (_, i) => 200 - i);
  expect([0, 0.5, 0.99, 1].map((share) => percentile(values, share))).toEqual([1, 100, 198, 200]);
});

test("a corpus is grouped into documents, and no timed sentence is used to warm up", async () => {
  const line = (id, text) => `${JSON.stringify({ id, text, tokens: text.split(" ") })}\n`;
  const at = scratch({ "a.jsonl": line("a-1", "Owls hunt.") + line("a-2", LONG) + line("b-1", "Mice hide.") });
  expect(await loadWorkload(at("a.jsonl"))).toEqual({
    sentences: [LONG],
    warmUp: ["Owls hunt.", "Mice hide."],
    documents: [`Owls hunt. ${LONG}`, "Mice hide."],
    words: 20,
  });
});

test("the comparison gives each one's median round, and ours over the peer's", () => {
  const workload = { sentences: [], warmUp: [], documents: [], words: 1000 };
  const batches = [900, 50, 40];
  const us = () => ({
    name: "us",
    firstAnswerMs: 100,
    sentenceMs: [1, 1, 6],
    passMs: [batches.pop(), 30, 25],
    settledMs: [2],
  });
  const peer = () => ({
    name: "peer",
    firstAnswerMs: 200,
    sentenceMs: [4, 4, 8],
    passMs: [100, 100, 100],
    settledMs: [5],
  });
  const rows = compare({ workload, rounds: 3, cpuTime: false }, [us], peer).trim().split("\n").slice(2);
  expect(rows.map((row) => /\((\S+)\)/.exec(row)[1])).toEqual(["0.25", "0.75", "2.00", "0.50", "4.00", "0.40"]);
});

test("the built package can be measured on plain text", async () => {
  const workload = await loadWorkload(scratch({ "a.txt": `Owls hunt mice. ${LONG}\n` })("a.txt"));
  const settings = { workload, rounds: 1, cpuTime: true };
  expect(compare(settings, [ours({})])).toMatch(/p50 \| [\d.,]+ ms \|/);
  expect(profile(settings, ours({}))).toMatch(/\d% \|\n\n\d+ of [1-9]\d* predicates/);
  expect(scaling(settings, ours({}))).toMatch(/\| 21 \|.*\n\| 210 \|/);
});
