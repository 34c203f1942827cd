// The multiply-add rates of one dense layer and of the whole pipeline, and their shares of the most that one core can
// do in WebAssembly.
import { readFileSync } from "node:fs";
import { MODEL_KIND } from "../src/labeling/open.ts";
import { BUNDLED_MODELS } from "../src/model/bundled.ts";
import { Kernels, strideOf } from "../src/model/network/kernels.ts";
import { Pack } from "../src/model/pack.ts";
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

const pack = new Pack(readFileSync(modelPath(BUNDLED_MODELS.default)), MODEL_KIND);
const instance = await WebAssembly.instantiate(await wasmModule("network"));
const kernels = new Kernels(instance, pack);
const layer = kernels.layer("upper");
const outputs = pack.array("network.upper.scales", "f32").length;
const [x, out, scratch] = [layer.inputs, outputs, layer.inputs].map((width) => ({
  address: kernels.allocate(WORDS * strideOf(width)),
  stride: strideOf(width),
}));

const peak = rate(64 * PEAK_ROUNDS, () => (instance.exports.peak as CallableFunction)(PEAK_ROUNDS, 1));
const rates: [string, number][] = [
  ["Peak: `i32x4.dot_i16x8_s` on registers alone", peak],
  [
    `One dense layer, on ${WORDS} words`,
    rate(WORDS * layer.inputs * outputs, () => kernels.linear(out, x, WORDS, layer, scratch.address)),
  ],
];
const rows = rates.map(([name, value]) => [name, (value / 1e9).toFixed(1), `${Math.round((100 * value) / peak)}%`]);
console.log(table(["Kernel", "Billion multiply-adds a second", "Share of peak"], rows));
