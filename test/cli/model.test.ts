import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { splitPairOutput } from "../../src/model/bilstm/format-1.ts";
import { BUNDLED_MODELS } from "../../src/model/bundled.ts";
import { Pack, writePack } from "../../src/model/pack.ts";
import { ENCODER_FILES } from "../../src/pretrained/hub.ts";
import { modelPath } from "../../src/runtime/node.ts";
import { file, folder, jsonLines, srl } from "./srl.ts";

/** The default model, declared to need an encoder. It opens as far as asking for that. */
function needingEncoder() {
  const stored = new Pack(readFileSync(modelPath(BUNDLED_MODELS.default)), "model");
  const { meta, sections } = stored.version === 1 ? splitPairOutput(stored) : stored;
  const encoder = { name: "test/encoder", checksums: {}, layers: [1] };
  return writePack("model", {
    meta: { ...meta, architecture: "pretrained-1", language: "en", encoder },
    sections: { ...sections, "encoder.means": new Float32Array(1), "encoder.gains": new Float32Array(1) },
  });
}
const pack = file("encoded.pack", needingEncoder());

/** A hub that breaks off the weights after their first megabyte. */
const hub = createServer((request, response) => {
  response.setHeader("x-repo-commit", "0".repeat(40));
  if (!request.url?.endsWith(".safetensors")) return void response.end("{}");
  response.setHeader("content-length", 500e6);
  response.write(Buffer.alloc(1e6), () => response.socket?.end());
});
await once(hub.listen(0, "127.0.0.1"), "listening");
afterAll(() => void hub.close());
const env = {
  HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as { port: number }).port}`,
  HF_HUB_CACHE: join(folder, "hub"),
  HF_HUB_OFFLINE: "0",
};

test.each(Object.entries(BUNDLED_MODELS).filter(([name]) => name !== "large"))(
  "--model %s is a bundled pack",
  async (name, bundled) => {
    const { stdout } = await srl(["label", "--model", name, "--to", "jsonl"], "We sold boats.");
    expect(jsonLines(stdout)[0].model).toBe(bundled);
  },
);

test("the encoder's download is shown on standard error, unless --quiet", async () => {
  const { stdout, stderr, status } = await srl(["label", "--model", pack], "We sold boats.", env);
  expect([stdout, status]).toEqual(["", 1]);
  expect(stderr).toMatch(/^srl: downloading 500 MB for the model\n.*test\/encoder could not be downloaded/s);
  expect((await srl(["count", "--model", pack, "-q"], "", env)).stderr).toMatch(/^srl: the encoder [^\n]*\n$/);
});

test("--encoder is read in place of the hub", async () => {
  mkdirSync(join(folder, "mine"));
  for (const name of ENCODER_FILES) file(`mine/${name}`, "{}");
  const { stderr } = await srl(["label", "--model", pack, "--encoder", "mine"], "", env);
  expect(stderr).toContain("in mine is not that of the test/encoder");
});

test("explaining a role needs no encoder", async () => {
  expect((await srl(["explain", "ARG2", "give.01", "--model", pack], "", env)).stdout).toContain("recipient");
});

test.each([
  [["--model", "lage"], 'there is no model or file "lage"; the models are '],
  [["--model", pack, "--encoder", "missing"], '--encoder "missing" is not a folder'],
  [["--encoder", "."], "the model default takes no --encoder: give --model large"],
])("%j is refused", async (args, message) => {
  expect(await srl(["label", ...args], "", env)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
