import { BOUNDARY_COUNT } from "../model.ts";
import type { Pack } from "../pack.ts";

/** Format 1 has one layer for a pair's boundaries and its roles. This gives its two parts their present names. */
export function splitPairOutput(pack: Pack): Pack {
  const cut = BOUNDARY_COUNT + 2;
  const outputs = pack.array("network.pairOutput.scales", "f32").length;
  for (const part of ["weights", "scales", "bias"]) {
    const whole = pack.array(`network.pairOutput.${part}`, part === "weights" ? "i8" : "f32");
    const at = (cut * whole.length) / outputs;
    pack.sections[`network.boundaries.${part}`] = whole.subarray(0, at);
    pack.sections[`network.roles.${part}`] = whole.subarray(at);
  }
  return pack;
}
