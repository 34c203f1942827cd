import type * as OnnxRuntime from "onnxruntime-node";
import { SrlError } from "../base/errors.ts";

export interface Values<Data = Float32Array> {
  data: Data;
  dims: readonly number[];
}

export type Feeds = Record<string, Values<Float32Array | Int32Array>>;

/** Not written in the import, or a bundler would demand it of those who use the other models. */
const RUNTIME = "onnxruntime-node";

/** Loads ONNX Runtime, which is an optional peer. It is imported here and nowhere else. */
export async function loadRuntime(): Promise<typeof OnnxRuntime> {
  // It reads this when it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  try {
    return await import(/* webpackIgnore: true */ /* @vite-ignore */ RUNTIME);
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    throw new SrlError(
      "backend_missing",
      "this model runs on ONNX Runtime, which is not installed: run `ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node@1.31.1`",
      { cause },
    );
  }
}

/** A graph that is ready to run. */
export class Session {
  readonly #session: OnnxRuntime.InferenceSession;
  readonly #Tensor: OnnxRuntime.TensorConstructor;

  private constructor(session: OnnxRuntime.InferenceSession, Tensor: OnnxRuntime.TensorConstructor) {
    this.#session = session;
    this.#Tensor = Tensor;
  }

  static async open(model: Uint8Array, threads = 1): Promise<Session> {
    const { InferenceSession, Tensor } = await loadRuntime();
    const session = await InferenceSession.create(model, {
      intraOpNumThreads: threads,
      interOpNumThreads: 1,
      // Every batch has another shape, so a planned memory layout would never be used twice.
      enableMemPattern: false,
      logSeverityLevel: 3,
      extra: { session: { set_denormal_as_zero: "1" } },
    });
    return new Session(session, Tensor);
  }

  async run<Outputs = Record<string, Values>>(inputs: Feeds): Promise<Outputs> {
    const feeds = this.#session.inputNames.map((name) => {
      const { data, dims } = inputs[name];
      return [name, new this.#Tensor(data instanceof Int32Array ? "int32" : "float32", data, dims)];
    });
    return (await this.#session.run(Object.fromEntries(feeds))) as Outputs;
  }

  close(): Promise<void> {
    return this.#session.release();
  }
}
