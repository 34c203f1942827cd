import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataType as DataType,
  type GraphProtoSchema,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";

export { DataType };

/** Numbers are integer attributes. */
type Attributes = Record<string, number | number[] | { float: number } | string | Graph>;
type Dimension = number | string;

const OPSET = 17n;
const IR_VERSION = 8n;

function toAttribute(name: string, value: Attributes[string]): MessageInitShape<typeof AttributeProtoSchema> {
  if (value instanceof Graph) return { name, type: AttributeType.GRAPH, g: value.toProto() };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  if (typeof value === "object") return { name, type: AttributeType.FLOAT, f: value.float };
  if (typeof value === "string") return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
  return { name, type: AttributeType.INT, i: BigInt(value) };
}

function toValueInfo(
  name: string,
  elemType: DataType,
  dims?: Dimension[],
): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = dims?.map((size) =>
    typeof size === "string"
      ? { value: { case: "dimParam" as const, value: size } }
      : { value: { case: "dimValue" as const, value: BigInt(size) } },
  );
  return { name, type: { value: { case: "tensorType", value: { elemType, shape: dim && { dim } } } } };
}

/** Builds an ONNX graph. Values are known by their names. */
export class Graph {
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly #inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  readonly #outputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  readonly #initializers: MessageInitShape<typeof TensorProtoSchema>[] = [];
  readonly #domains = new Set<string>();
  readonly #prefix: string;
  #count = 0;

  constructor(prefix = "v") {
    this.#prefix = prefix;
  }

  /** A graph for the body of a loop, which can read this one's values. */
  body(): Graph {
    return new Graph(`${this.#fresh()}_`);
  }

  input(name = this.#fresh(), dims?: Dimension[], type = DataType.FLOAT): string {
    this.#inputs.push(toValueInfo(name, type, dims));
    return name;
  }

  output(value: string, name: string, type = DataType.FLOAT): void {
    this.#nodes.push({ opType: "Identity", input: [value], output: [name] });
    this.#outputs.push(toValueInfo(name, type));
  }

  /** Makes a matrix an output of a loop's body, where its rank must be declared. Each value can be yielded once. */
  yield(value: string): void {
    this.#outputs.push(toValueInfo(value, DataType.FLOAT, [`${value}_rows`, `${value}_columns`]));
  }

  /** An operator outside the standard set is named with its domain: `Gelu@com.microsoft`. */
  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    return this.ops(type, inputs, 1, attributes)[0];
  }

  ops(type: string, inputs: string[], count: number, attributes: Attributes = {}): string[] {
    const output = Array.from({ length: count }, () => this.#fresh());
    const attribute = Object.entries(attributes).map(([name, value]) => toAttribute(name, value));
    const [opType, domain] = type.split("@");
    if (domain) this.#domains.add(domain);
    this.#nodes.push({ opType, domain, input: inputs, output, attribute });
    return output;
  }

  integers(values: number[]): string {
    const name = this.#fresh();
    this.#initializers.push({
      name,
      dataType: DataType.INT64,
      dims: [BigInt(values.length)],
      int64Data: values.map(BigInt),
    });
    return name;
  }

  scalar(value: number): string {
    const name = this.#fresh();
    this.#initializers.push({ name, dataType: DataType.FLOAT, floatData: [value] });
    return name;
  }

  constant(values: Float32Array | Int8Array | Uint8Array, dims: readonly number[] = [values.length]): string {
    const name = this.#fresh();
    const integer = values instanceof Int8Array ? DataType.INT8 : DataType.UINT8;
    this.#initializers.push({
      name,
      dataType: values instanceof Float32Array ? DataType.FLOAT : integer,
      dims: dims.map(BigInt),
      rawData: new Uint8Array(values.buffer as ArrayBuffer, values.byteOffset, values.byteLength),
    });
    return name;
  }

  /** A constant whose bytes are kept outside the model, under `location`. */
  external(location: string, dims: number[], dataType: DataType): string {
    const name = this.#fresh();
    const externalData = [{ key: "location", value: location }];
    this.#initializers.push({ name, dataType, dims: dims.map(BigInt), dataLocation: 1, externalData });
    return name;
  }

  toProto(): MessageInitShape<typeof GraphProtoSchema> {
    return {
      name: this.#prefix,
      node: this.#nodes,
      input: this.#inputs,
      output: this.#outputs,
      initializer: this.#initializers,
    };
  }

  toModel(): Uint8Array {
    const model = {
      irVersion: IR_VERSION,
      producerName: "edge-srl",
      opsetImport: [{ version: OPSET }, ...[...this.#domains].map((domain) => ({ domain, version: 1n }))],
      graph: this.toProto(),
    };
    return toBinary(ModelProtoSchema, create(ModelProtoSchema, model));
  }

  #fresh(): string {
    return `${this.#prefix}${this.#count++}`;
  }
}
