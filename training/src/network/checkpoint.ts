import { readFileSync } from "node:fs";
import { Pack, writePack } from "../../../src/model/pack.ts";
import { writeAtomically } from "../files.ts";
import type { Position } from "./epochs.ts";
import { FIELDS, type Instance } from "./instances.ts";
import type { Parameters } from "./parameters.ts";

const KIND = "network checkpoint";
const UNPARSED = -1;

export function saveCheckpoint(path: string, position: Position, parameters: Parameters, instances: Instance[]): void {
  const parses = new Int16Array(instances.reduce((sum, { length }) => sum + length * FIELDS, 0)).fill(UNPARSED);
  let at = 0;
  for (const { parse, length } of instances) {
    if (parse) parses.set(parse, at);
    at += length * FIELDS;
  }
  writeAtomically(path, writePack(KIND, { meta: { position }, sections: { state: parameters.state, parses } }));
}

export class Checkpoint {
  readonly #pack: Pack;
  readonly position: Position;

  constructor(path: string) {
    this.#pack = new Pack(readFileSync(path), KIND, path);
    this.position = this.#pack.value("position");
  }

  /** `instances` are those that it was saved with. */
  restore(parameters: Parameters, instances: Instance[]): void {
    parameters.state.set(this.#pack.array("state", "f32"));
    const parses = this.#pack.array("parses", "i16");
    let at = 0;
    for (const instance of instances) {
      const end = at + instance.length * FIELDS;
      instance.parse = parses[at] === UNPARSED ? undefined : parses.slice(at, end);
      at = end;
    }
  }
}
