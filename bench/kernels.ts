// The multiply-add rates of one dense layer and of the whole pipeline, and their shares of the most that one core can
// do in WebAssembly.
import { readFileSync } from "node:fs";
import { MODEL_KIND } from "../src/labeling/open.ts";
import { Kernels, type Layer, strideOf } from "../src/model/network/kernels.ts";
import { Pack } from "../src/model/pack.ts";
import { formatCount } from "../src/runtime/node/progress.ts";
import { createLabeler, locateModel, wasmModule } from "../src/runtime/node.ts";
import { ours } from "./contenders.ts";
import { jobOf, type Settings } from "./labeling.ts";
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

/** The weights in a layer's blocks. assembly/network/panels.ts gives their layout. */
function sizeOf({ integers }: Kernels, { weights, panels }: Layer): number {
  let bytes = 0;
  for (let panel = weights / 4, left = panels; left > 0; left--, panel = integers[panel + 1] / 4) {
    bytes += integers[panel + 1] - integers[panel];
  }
  return bytes / 2;
}

/** The multiply-adds of the dense and recurrent layers that labeling the texts runs. */
async function multiplyAddsOf(model: string, texts: readonly string[]): Promise<number> {
  const { linear, bilstm } = Kernels.prototype;
  let total = 0;
  Kernels.prototype.linear = function (...args) {
    total += args[2] * sizeOf(this, args[3]);
    linear.apply(this, args);
  };
  Kernels.prototype.bilstm = function (...args) {
    for (const { input, recurrent } of args[4]) total += args[2] * (sizeOf(this, input) + sizeOf(this, recurrent));
    bilstm.apply(this, args);
  };
  const labeler = await createLabeler({ model });
  for (const text of texts) await labeler.label(text);
  Object.assign(Kernels.prototype, { linear, bilstm });
  return total;
}

export async function kernelRates(settings: Settings, model = "default"): Promise<string> {
  const pack = new Pack(readFileSync(locateModel(model)), MODEL_KIND);
  const instance = await WebAssembly.instantiate(await wasmModule("network"));
  const kernels = new Kernels(instance, pack);
  const layer = kernels.layer("predicate");
  const outputs = pack.array("network.predicate.scales", "f32").length;
  const [x, out, scratch] = [layer.inputs, outputs, layer.inputs].map((width) => ({
    address: kernels.allocate(WORDS * strideOf(width)),
    stride: strideOf(width),
  }));
  const peak = rate(64 * PEAK_ROUNDS, () => (instance.exports.peak as CallableFunction)(PEAK_ROUNDS, 1));
  const dense = rate(WORDS * layer.inputs * outputs, () => kernels.linear(out, x, WORDS, layer, scratch.address));
  const { documents, words } = settings.workload;
  const multiplyAdds = await multiplyAddsOf(model, documents);
  const runs = Array.from({ length: settings.rounds }, () => ours({ model })(jobOf(settings)).passMs[0]);
  const rates: [string, number][] = [
    ["Peak: `i32x4.dot_i16x8_s` on registers alone", peak],
    [`One dense layer, on ${WORDS} words`, dense],
    [`The whole pipeline, at ${formatCount(multiplyAdds / words)} a word`, (1000 * multiplyAdds) / Math.min(...runs)],
  ];
  return table(
    ["Fastest run of", "Billion multiply-adds a second", "Share of the dense layer's"],
    rates.map(([name, value]) => [name, (value / 1e9).toFixed(1), `${Math.round((100 * value) / dense)}%`]),
  );
}
