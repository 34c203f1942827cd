import { mapPacked } from "../../base/packed.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Host } from "../../runtime/host.ts";
import { spellingRowsOf } from "../../syntax/spelling.ts";
import type { Scores } from "../model.ts";
import type { Pack } from "../pack.ts";
import { committeeOf } from "./committee.ts";
import { defineNetwork, type Network } from "./definition.ts";
import { Executor } from "./executor.ts";
import { Kernels, rowStart } from "./kernels.ts";
import { type LoadedNetwork, NetworkScores } from "./scores.ts";
import { SenseFeatures } from "./sense-features.ts";
import type { NetworkShape } from "./shape.ts";

/** The values that an architecture may compute by its own means. */
export type Given = "vectors" | "states" | "tagging" | "linking";

/** A pack's network on the kernels. Every architecture has one, and they differ in where the words' vectors come from. */
export class Runner {
  readonly shape: NetworkShape;
  readonly #loaded: LoadedNetwork;
  readonly #given: readonly Given[];

  static async open(pack: Pack, host: Host, lexicon: Lexicon, given: readonly Given[]): Promise<Runner> {
    return new Runner(
      new Kernels(await WebAssembly.instantiate(await host.kernel("network")), pack),
      pack,
      lexicon,
      given,
    );
  }

  private constructor(kernels: Kernels, pack: Pack, lexicon: Lexicon, given: readonly Given[]) {
    const shape = pack.value<NetworkShape>("network");
    const network: Network = committeeOf(defineNetwork(shape), shape.members);
    const written = given.map((name) => network[name]);
    const executor = new Executor(kernels, Object.values(network), written);
    this.shape = shape;
    this.#loaded = { shape, network, executor, features: new SenseFeatures(shape, lexicon) };
    this.#given = given;
  }

  /** `write` fills in one given value for one word, in `floats` from `at` on. */
  score(
    sentences: readonly (readonly string[])[],
    write: (name: Given, sentence: number, word: number, floats: Float32Array, at: number) => void,
  ): Scores {
    const { executor, network, shape } = this.#loaded;
    const lengths = mapPacked(sentences, ({ length }) => length);
    executor.setRows("words", lengths);
    for (const name of this.#given) {
      const rows = executor.rows(network[name]);
      for (let sentence = 0, row = 0; sentence < lengths.length; sentence++) {
        for (let word = 0; word < lengths[sentence]; word++) {
          write(name, sentence, word, executor.kernels.floats, rowStart(rows, row++));
        }
      }
    }
    if (this.#given.includes("vectors"))
      spellingRowsOf(sentences.flat(), shape.spellingRows, executor.indices("spellings"));
    return new NetworkScores(this.#loaded, lengths);
  }

  memoryBytes(): number {
    return this.#loaded.executor.kernels.floats.byteLength;
  }
}
