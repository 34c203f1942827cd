import { afterEach, expect, test, vi } from "vitest";
import { writeCorpus } from "../../src/formats/index.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { tune } from "../../training/src/adapting/tune.ts";
import { namedPack } from "../../training/src/model/named-pack.ts";
import { train } from "../../training/src/model/train.ts";
import { toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { fromHub, SMALLEST } from "../pretrained/hub-model.ts";

const encoder = await fromHub(SMALLEST);
const OPTIONS = { language: "en", epochs: 100, rounds: [], hidden: 16, seed: 1, threads: 1, quiet: true };
const files = { "own.conllu": writeCorpus(toyCorpus().slice(0, 80), "conllu") };

async function labeled(model, text) {
  const labeler = await createLabeler({ model });
  const result = await labeler.label(text);
  labeler.dispose();
  return result;
}
const rolesIn = ({ sentences }) => sentences[0].frames[0].arguments.map(({ role, text }) => `${role} ${text}`);

async function roleWeights(path) {
  const { sections } = (await namedPack(path)).pack;
  return ["network.roles.scales", "network.1/roles.scales"].map((name) => sections[name]);
}

afterEach(() => vi.restoreAllMocks());

test.skipIf(!encoder)(
  "a second member joins a trained one, and raw text and tuning teach both (skipped without the hub)",
  { timeout: 600_000 },
  async () => {
    const at = scratch(files);
    const options = { ...OPTIONS, encoder, work: at("work") };
    await train([at("own.conllu")], { ...options, out: at("one.pack") });
    const write = vi.spyOn(process.stderr, "write").mockImplementation(() => true);
    await train([at("own.conllu")], { ...options, members: 2, quiet: false, out: at("two.pack") });
    expect(new Set(write.mock.calls.join("").match(/network \d of 2/g))).toEqual(new Set(["network 2 of 2"]));
    const [[lone], before] = [await roleWeights(at("one.pack")), await roleWeights(at("two.pack"))];
    expect(before[0]).toEqual(lone);
    expect(before[1]).not.toEqual(lone);
    const text = "Ben bought the lamps in Quito";
    const result = await labeled(at("two.pack"), text);
    expect(rolesIn(result)).toEqual(["ARG0 Ben", "ARG1 the lamps", "ARGM-LOC in Quito"]);

    // Raw text costs only its own round.
    write.mockClear();
    const unlabeled = [scratch({ "raw.txt": "Eve painted the doors in Bern.\nKim painted the walls.\n" })("raw.txt")];
    const self = { members: 2, unlabeled, rounds: [100], quiet: false, out: at("self.pack") };
    await train([at("own.conllu")], { ...options, ...self });
    const stages = write.mock.calls.join("").match(/(Training|Self-training round 1), network \d/g);
    expect([...new Set(stages)]).toEqual([1, 2].map((member) => `Self-training round 1, network ${member}`));
    expect(await roleWeights(at("self.pack"))).not.toEqual(before);
    expect(rolesIn(await labeled(at("self.pack"), text))).toEqual(rolesIn(result));

    // To this user, Quito is a season.
    result.sentences[0].frames[0].arguments[2].role = "ARGM-TMP";
    const fixes = scratch({ "fixes.jsonl": JSON.stringify(result) })("fixes.jsonl");
    vi.spyOn(process.stdout, "write").mockImplementation(() => true);
    const general = { corpus: false, labeled: [at("own.conllu")] };
    await tune([fixes], { ...OPTIONS, ...general, model: at("two.pack"), test: [fixes], out: at("mine.pack") });
    expect(rolesIn(await labeled(at("mine.pack"), text))).toContain("ARGM-TMP in Quito");
    const after = await roleWeights(at("mine.pack"));
    const gap = (a, b) => Math.hypot(...a.map((value, i) => value - b[i]));
    for (const member of [0, 1]) {
      expect(gap(after[member], before[member])).toBeGreaterThan(0);
      expect(gap(after[member], before[member])).toBeLessThan(gap(after[member], before[1 - member]));
    }
  },
);

test.each([
  [{}, /--members share a pretrained encoder/],
  [{ encoder: SMALLEST, adapterEpochs: 1 }, /cannot have --adapter-epochs/],
])("members are refused with %j", async (changes, message) => {
  const at = scratch(files);
  const options = { ...OPTIONS, ...changes, members: 2, out: at("never.pack") };
  await expect(train([at("own.conllu")], options)).rejects.toThrow(message);
});
