import { type Random, seededRandom } from "../../../src/base/random.ts";
import type { Lexicon } from "../../../src/lexicon/lexicon.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { Session, type Values } from "../../../src/pretrained/session.ts";
import { LOOKUPS, LOSSES, type TrainingGraph, trainingGraph } from "./graph.ts";
import { type Instance, keepParses } from "./instances.ts";
import { Parameters } from "./parameters.ts";
import { RoleInputs } from "./role-inputs.ts";
import { addWordInputs } from "./word-inputs.ts";

export type Losses = Record<(typeof LOSSES)[number], number>;

export interface Resources {
  shape: NetworkShape;
  lexicon: Lexicon;
  vectors: WordVectors;
}

export interface Noise {
  random: Random;
  dropout: number;
}

/** Masks start anywhere within this many numbers of a pool's start. */
const MASK_OFFSETS = 2 ** 18;

/** Runs batches through the training graph and gathers their gradients in `parameters`. */
export class Learner {
  readonly parameters: Parameters;
  readonly #resources: Resources;
  readonly #graph: TrainingGraph;
  readonly #session: Session;
  readonly #roleInputs: RoleInputs;
  readonly #maskPools = new Map<number, Float32Array>();

  private constructor(resources: Resources, graph: TrainingGraph, session: Session, parameters: Parameters) {
    this.parameters = parameters;
    this.#resources = resources;
    this.#graph = graph;
    this.#session = session;
    this.#roleInputs = new RoleInputs(resources.shape, resources.lexicon);
  }

  static async open(resources: Resources, threads = 1): Promise<Learner> {
    const { shape } = resources;
    const graph = trainingGraph(shape);
    const shapes = new Map(graph.parameters)
      .set("spelling", [shape.spellingRows, shape.spellingWidth])
      .set("pair", [shape.pairRows, shape.pairWidth])
      .set("sense", [shape.senseRows, shape.senseWidth]);
    return new Learner(
      resources,
      graph,
      await Session.open(graph.model, threads),
      await Parameters.open(shapes, threads),
    );
  }

  /** Takes sentences of one length. Adds their gradients, keeps their parses, and returns their summed losses. */
  async learn(instances: Instance[], noise?: Noise): Promise<Losses> {
    const { shape, vectors } = this.#resources;
    const values: Record<string, Values> = { ...this.parameters.tensors };
    const spellings = addWordInputs(values, instances, shape, vectors, noise?.random);
    const lookups = { spellings, ...this.#roleInputs.add(values, instances, noise?.random) };
    const names = Object.keys(LOOKUPS) as (keyof typeof LOOKUPS)[];
    for (const name of names) values[name] = this.parameters.sumRows(LOOKUPS[name], lookups[name]);
    const sizes = { T: spellings.dims[0], B: instances.length, P: lookups.senses.dims[0] };
    for (const { name, dims, strength } of this.#graph.masks) {
      const numbers = dims.map((size) => (typeof size === "number" ? size : sizes[size]));
      values[name] = this.#mask(numbers, (noise?.dropout ?? 0) * strength, noise?.random() ?? 0);
    }

    const outputs = await this.#session.run(values);
    for (const name of this.#graph.parameters.keys()) this.parameters.addGradient(name, outputs[`d.${name}`]);
    for (const name of names) this.parameters.addRowGradients(LOOKUPS[name], lookups[name], outputs[`d.${name}`]);
    keepParses(instances, outputs);
    return Object.fromEntries(LOSSES.map((name) => [name, outputs[`loss.${name}`].data[0]])) as Losses;
  }

  async close(): Promise<void> {
    await this.#session.close();
    await this.parameters.close();
  }

  /** A window into a pool of ready masks, which costs far less than drawing each number anew. */
  #mask(dims: number[], rate: number, place: number): Values {
    const count = dims.reduce((a, b) => a * b);
    let pool = this.#maskPools.get(rate);
    if (!pool || pool.length < count + MASK_OFFSETS) {
      const random = seededRandom(rate * 1e6);
      pool = new Float32Array(2 * count + MASK_OFFSETS).map(() => (random() < rate ? 0 : 1 / (1 - rate)));
      this.#maskPools.set(rate, pool);
    }
    const start = Math.floor(place * MASK_OFFSETS);
    return { data: pool.subarray(start, start + count), dims };
  }
}
