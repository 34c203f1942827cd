// The encoder's multiply-add rate, and its share of the most that one core can do in WebAssembly.
import { readFileSync } from "node:fs";
import { MODEL_KIND } from "../src/labeling/open.ts";
import { Encoder } from "../src/model/network/encoder.ts";
import { Kernels } from "../src/model/network/kernels.ts";
import { Pack } from "../src/model/pack.ts";
import { WordVectors } from "../src/model/word-vectors.ts";
import { modelPath, wasmModule } from "../src/runtime/node.ts";
import { table } from "./report.ts";

const WORDS = 20;
const PEAK_ROUNDS = 200_000;

/** Multiply-adds a second in the fastest of many runs, which is the one that nothing interrupted. */
function rate(multiplyAdds: number, work: () => void): number {
  let fastest = Infinity;
  for (let run = 0; run < 600; run++) {
    const start = performance.now();
    work();
    fastest = Math.min(fastest, performance.now() - start);
  }
  return (1000 * multiplyAdds) / fastest;
}

const pack = new Pack(readFileSync(modelPath("en-web-1")), MODEL_KIND);
const instance = await WebAssembly.instantiate(await wasmModule("network"));
const kernels = new Kernels(instance, pack);
const encoder = new Encoder(kernels, pack.value("network"), WordVectors.fromPack(pack));
const input = encoder.inputOf(Array.from({ length: WORDS }, () => ({ text: "word" })));
const weights = (pattern: RegExp): number =>
  Object.entries(pack.sections).reduce((sum, [name, { length }]) => sum + (pattern.test(name) ? length : 0), 0);

const peak = rate(64 * PEAK_ROUNDS, () => (instance.exports.peak as CallableFunction)(PEAK_ROUNDS, 1));
const { upper } = encoder.load();
const rates: [string, number][] = [
  ["Peak: `i32x4.dot_i16x8_s` on registers alone", peak],
  [
    "One dense layer",
    rate(WORDS * weights(/^network\.upper\.weights/), () =>
      kernels.linear(encoder.upper, encoder.states, WORDS, upper),
    ),
  ],
  [
    "The whole encoder, with lookups and gates",
    rate(WORDS * weights(/^network\.(encoder|upper|lower).*weights/), () => encoder.run(input)),
  ],
];
const rows = rates.map(([name, value]) => [name, (value / 1e9).toFixed(1), `${Math.round((100 * value) / peak)}%`]);
console.log(table([`Kernel, ${WORDS} words`, "Billion multiply-adds a second", "Share of peak"], rows));
