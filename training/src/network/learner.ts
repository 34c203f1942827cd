import { seededRandom } from "../../../src/base/random.ts";
import { defineNetwork } from "../../../src/model/network/definition.ts";
import { add, input, lookup, type Node } from "../../../src/model/network/nodes.ts";
import { Session, type Values } from "../../../src/pretrained/session.ts";
import { Batch } from "./batch.ts";
import { Buffers } from "./buffers.ts";
import { LOSSES, type Loss, type TrainingGraph, trainingGraph } from "./graph.ts";
import { type Instance, keepParses, type Resources } from "./instances.ts";
import { Parameters } from "./parameters.ts";
import { RoleInputs } from "./role-inputs.ts";
import { addWordInputs, addWordTargets, type Noise } from "./word-inputs.ts";

export type Losses = Partial<Record<Loss, number>>;

/** Masks start anywhere within this many numbers of a pool's start. */
const MASK_OFFSETS = 2 ** 18;

function vectorsNode({ shape: { vectorWidth: width }, learnedTable }: Resources): Node {
  const given = input("vectors", "words", width);
  if (!learnedTable) return given;
  return add(given, lookup("offsets", "words", { name: "offsets", rows: learnedTable.scales.length, width }, 1));
}

/** Runs batches through the training graph and gathers their gradients in `parameters`. */
export class Learner {
  readonly parameters: Parameters;
  readonly #resources: Resources;
  readonly #graph: TrainingGraph;
  readonly #session: Session;
  readonly #roleInputs: RoleInputs;
  readonly #buffers = new Buffers();
  readonly #maskPools = new Map<number, Float32Array>();

  private constructor(resources: Resources, graph: TrainingGraph, session: Session, parameters: Parameters) {
    this.parameters = parameters;
    this.#resources = resources;
    this.#graph = graph;
    this.#session = session;
    this.#roleInputs = new RoleInputs(resources);
  }

  static async open(resources: Resources, threads = 1, withScores = false): Promise<Learner> {
    const network = defineNetwork(resources.shape, vectorsNode(resources));
    const graph = trainingGraph(network, withScores, await resources.adapters?.layers());
    const parameters = await Parameters.open(graph.shapes, threads);
    return new Learner(resources, graph, await Session.open(graph.model, threads), parameters);
  }

  /** Takes sentences of one length. Adds their gradients, keeps their parses, and returns their summed losses. */
  async learn(instances: Instance[], noise?: Noise): Promise<Losses> {
    const outputs = await this.run(instances, noise);
    keepParses(instances, outputs);
    const losses = LOSSES.filter((name) => outputs[`loss.${name}`]);
    return Object.fromEntries(losses.map((name) => [name, outputs[`loss.${name}`].data[0]]));
  }

  /** Adds the gradients, and returns all of the graph's outputs. */
  async run(instances: Instance[], noise?: Noise): Promise<Record<string, Values>> {
    const { parameters } = this;
    const { lookups, masks } = this.#graph;
    const batch = new Batch(this.#buffers);
    addWordInputs(batch, instances, this.#resources, noise);
    addWordTargets(batch, instances, this.#resources);
    this.#roleInputs.add(batch, instances, noise?.random);
    const feeds = { ...parameters.tensors, ...batch.feeds };
    for (const node of lookups) {
      const { data, dims } = parameters.sumRows(node, batch.lookups[node.name]);
      feeds[node.name] = { data: this.#buffers.take(node.name, data.length), dims };
      feeds[node.name].data.set(data);
    }
    for (const { name, rows, width, strength } of masks) {
      const dims = [typeof rows === "number" ? rows : (batch.rows[rows] as number), width];
      feeds[name] = this.#mask(dims, (noise?.dropout ?? 0) * strength, noise?.random() ?? 0);
    }

    const outputs = await this.#session.run(feeds);
    for (const name of this.#graph.parameters) parameters.addGradient(name, outputs[`d.${name}`]);
    for (const node of lookups) parameters.addRowGradients(node, batch.lookups[node.name], outputs[`d.${node.name}`]);
    return outputs;
  }

  async close(): Promise<void> {
    await this.#session.close();
    await this.parameters.close();
  }

  /** A window into a pool of ready masks, which costs far less than drawing each number anew. */
  #mask(dims: number[], rate: number, place: number): Values {
    const count = dims[0] * dims[1];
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
