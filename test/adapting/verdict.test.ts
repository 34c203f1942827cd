import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, it, vi } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { BUNDLED_MODELS } from "../../src/model/bundled.ts";
import { mergeContents, Pack, writePack } from "../../src/model/pack.ts";
import { modelPath } from "../../src/runtime/node.ts";
import { holdOut } from "../../training/src/adapting/test-sets.ts";
import { comparePacks, losses, writeUnlessWorse } from "../../training/src/adapting/verdict.ts";

const folder = mkdtempSync(join(tmpdir(), "srl-verdict-"));
afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

const good = readFileSync(modelPath(BUNDLED_MODELS.default));
/** The same model, so biased that it finds no argument. */
const bad = (() => {
  const pack = new Pack(good, MODEL_KIND);
  const { roles } = structuredClone(pack.meta);
  for (const mixture of Object.values(roles.mixtures)) mixture.headBias = -100;
  return writePack(MODEL_KIND, mergeContents(pack, { meta: { roles }, sections: {} }));
})();

const sentence = (text, ...frames) => ({ tokens: text.split(" ").map((word) => ({ text: word })), frames });
const bought = (seller, thing) => ({
  predicate: 1,
  sense: "buy.01",
  arguments: [
    { role: "ARG0", ...seller },
    { role: "ARG1", ...thing },
  ],
});
// The second verb has no frame, one sentence marks spans and the other heads, and neither has a tree.
const sentences = [
  sentence("She bought a car , and he sold his bike .", bought({ span: [0, 1] }, { span: [2, 4] })),
  sentence("They bought a house .", bought({ head: 0 }, { head: 3 })),
];
const sets = [{ name: "mine", sentences }];

describe("the before and after", () => {
  it("scores only the frames that the sentences have, by span or by head", async () => {
    const wrongSpan = [sentence("They bought a house .", bought({ span: [0, 1] }, { span: [3, 4], head: 3 }))];
    const more = [
      { name: "wrong", sentences: wrongSpan },
      { name: "empty", sentences: [sentence("Hello .")] },
    ];
    expect(await comparePacks(good, bad, [...sets, ...more])).toMatchObject([
      { name: "mine", size: 4, arguments: { before: 100, after: 0 }, senses: { before: 100, after: 100 } },
      { name: "wrong", arguments: { before: 50 } },
    ]);
  });

  it("writes a worse pack only by force, and says that it is worse either way", async () => {
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    const run = { before: good, after: bad, sets, out: join(folder, "worse.pack") };
    const verdict = /made the model worse: it loses 100\.0 F1 on the arguments of mine/;
    await expect(writeUnlessWorse(run)).rejects.toThrow(verdict);
    expect(write.mock.calls.join("")).toMatch(/mine +4 +100\.0 +0\.0 +-100\.0/);
    expect(existsSync(run.out)).toBe(false);

    await writeUnlessWorse({ ...run, force: true });
    expect(write.mock.calls.join("")).toMatch(verdict);
    expect(readFileSync(run.out).equals(bad)).toBe(true);
  });

  it("writes a better pack", async () => {
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    const out = join(folder, "better.pack");
    await writeUnlessWorse({ before: bad, after: good, sets, out });
    expect(write.mock.calls.join("")).not.toMatch(/worse/);
    expect(readFileSync(out).equals(good)).toBe(true);
  });

  it.each([
    { own: 2, general: -0.5, senses: 0, lost: 0 },
    { own: 2, general: -0.6, senses: 0, lost: 1 },
    { own: 0, general: -0.1, senses: 0, lost: 1 },
    { own: -0.1, general: 1, senses: 0, lost: 1 },
    { own: 0, general: 0, senses: -0.5, lost: 0 },
    { own: 2, general: 0, senses: -0.6, lost: 2 },
  ])("finds $lost losses in $own on the user's text, $general in general and $senses in senses", (changes) => {
    const by = (change) => ({ before: 80.1, after: 80.1 + change });
    const comparisons = [
      { name: "own", arguments: by(changes.own), senses: by(changes.senses) },
      { name: "general", general: true, arguments: by(changes.general), senses: by(changes.senses) },
    ];
    expect(losses(comparisons)).toHaveLength(changes.lost);
  });
});

it("holds out a fifth of the sentences, with all their copies", () => {
  const distinct = Array.from({ length: 32 }, (_, i) => sentence(`They bought ${i}`, bought({ head: 0 }, { head: 2 })));
  const { kept, heldOut } = holdOut([...distinct, ...distinct], 1);
  expect([kept.length, heldOut.length]).toEqual([52, 12]);
  expect(heldOut.filter((one) => kept.includes(one))).toEqual([]);
  expect(holdOut(distinct.slice(0, 4), 1).heldOut).toEqual([]);
});
