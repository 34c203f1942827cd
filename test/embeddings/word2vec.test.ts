import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { Checkpoint } from "../../training/src/embeddings/checkpoint.ts";
import { METHODS } from "../../training/src/embeddings/network.ts";
import { readVectors } from "../../training/src/embeddings/vector-files.ts";
import { trainWord2vec } from "../../training/src/embeddings/word2vec.ts";
import { scratch } from "../data/scratch.ts";

const DEFAULTS = { method: "skip-gram", dimension: 16, negatives: 5, sample: 0, seed: 1, minCount: 1, epochs: 2 };
const train = (paths, options) =>
  trainWord2vec(paths, { ...DEFAULTS, threads: 1, checkpointSeconds: 60, quiet: true, ...options });

/** Lines that take one word from each list of a pattern. */
function generate(patterns: string[][]) {
  const random = seededRandom(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const line = () => pick(patterns).map((words) => pick(words.split(" ")));
  return Array.from({ length: 9000 }, () => line().join(" ")).join("\n");
}
const TEXT = generate([
  ["cooks bakers", "slice boil", "leeks turnips"],
  ["pilots drivers", "steer park", "vans gliders"],
]);

async function cosines(path) {
  const { words, vectors, dimension } = await readVectors(path);
  const row = (word) => vectors.subarray(words.indexOf(word) * dimension).subarray(0, dimension);
  const dot = (a, b) => row(a).reduce((sum, value, i) => sum + value * row(b)[i], 0);
  return (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

afterEach(() => vi.restoreAllMocks());

test.each(METHODS)("%s on two threads puts words of like contexts together", async (method) => {
  const at = scratch({ "text.txt": TEXT });
  await train([at("text.txt")], { out: at("out.txt"), method, threads: 2 });
  const cosine = await cosines(at("out.txt"));
  expect(cosine("leeks", "turnips")).toBeGreaterThan(0.9);
  expect(cosine("leeks", "vans")).toBeLessThan(0.6);
  expect(readdirSync(at()).sort()).toEqual(["out.txt", "text.txt"]);
});

test("only structured skip-gram tells a word before from a word after", async () => {
  const at = scratch({
    "text.txt": generate([
      ["tall short", "trees"],
      ["trees", "sway fall"],
      ["we they", "hum"],
    ]),
  });
  await train([at("text.txt")], { out: at("plain.txt") });
  await train([at("text.txt")], { out: at("structured.txt"), method: "structured" });
  expect((await cosines(at("plain.txt")))("tall", "sway")).toBeGreaterThan(0.9);
  expect((await cosines(at("structured.txt")))("tall", "sway")).toBeLessThan(0.6);
});

test("words are cut and keyed as the labeler does, counted over a folder, and listed by frequency", async () => {
  const at = scratch({
    "text/a.txt": "\ufeffOwls don’t blink.\r\n\r\nowls don't, constructor",
    "text/more/b.txt.gz": gzipSync("OWLS constructor"),
    "text/c.jsonl": '{"tokens":["owls","n\'t","New York"]}\n{"tokens":["New York"]}\n',
    "text/.hidden": "blink blink",
  });
  await train([at("text")], { out: at("out.bin"), minCount: 2 });
  expect((await readVectors(at("out.bin"))).words).toEqual(["owls", "n't", "do", "constructor", "new_york"]);
  await train([at("text/a.txt")], { out: at("out.bin"), tokenized: true });
  expect((await readVectors(at("out.bin"))).words).toContain("blink.");
});

async function interrupt(paths, options) {
  const { save } = Checkpoint.prototype;
  vi.spyOn(Checkpoint.prototype, "save").mockImplementation(function (this: Checkpoint, state) {
    save.call(this, state);
    if (state.done === 3) throw new Error("power cut");
  });
  await expect(train(paths, { ...options, checkpointSeconds: 0 })).rejects.toThrow("power cut");
  vi.restoreAllMocks();
}

test("an interrupted run resumes to the bytes of a whole one, which the seed decides", async () => {
  const at = scratch({ "text.txt": TEXT });
  const paths = [at("text.txt")];
  await train(paths, { out: at("whole.bin"), sample: 0.01 });
  await train(paths, { out: at("other.bin"), sample: 0.01, seed: 2 });
  await interrupt(paths, { out: at("resumed.bin"), sample: 0.01 });
  expect(readdirSync(at())).not.toContain("resumed.bin");

  const save = vi.spyOn(Checkpoint.prototype, "save");
  await train(paths, { out: at("resumed.bin"), sample: 0.01, checkpointSeconds: 0 });
  expect(save.mock.calls[0][0].done).toBe(4);
  expect(readFileSync(at("resumed.bin"))).toEqual(readFileSync(at("whole.bin")));
  expect(readFileSync(at("other.bin"))).not.toEqual(readFileSync(at("whole.bin")));
});

test("a checkpoint of other settings or other text is neither used nor lost", async () => {
  const at = scratch({ "text.txt": TEXT });
  const [paths, out] = [[at("text.txt")], at("out.txt")];
  await interrupt(paths, { out });
  await expect(train(paths, { out, dimension: 8 })).rejects.toThrow(/unfinished run with other files or settings/);
  appendFileSync(paths[0], "\nmore");
  await expect(train(paths, { out })).rejects.toThrow(/unfinished run with other files or settings/);
  expect(readdirSync(`${out}.checkpoint`)).toContain("state.pack");
});

test.each([
  ["missing.txt", "out.txt", /missing\.txt: no such file or folder/],
  ["empty.txt", "out.txt", /give more text, or lower --min-count/],
  ["latin1.txt", "out.txt", /latin1\.txt.* not UTF-8/],
  ["empty.txt", "empty.txt", /is among the text files/],
  ["empty.txt", "", /is a folder/],
])("%s to '%s' is refused and leaves nothing behind", async (name, out, message) => {
  const at = scratch({ "empty.txt": "", "latin1.txt": Buffer.from("café noir", "latin1") });
  await expect(train([at(name)], { out: at(out) })).rejects.toThrow(message);
  expect(readdirSync(at()).sort()).toEqual(["empty.txt", "latin1.txt"]);
});
