import type { InferenceSession } from "onnxruntime-node";

// ONNX Runtime reads this when it loads, so it is imported here and nowhere else.
process.env.ORT_DISABLE_TELEMETRY = "1";
const ort = await import("onnxruntime-node");

export interface Values {
  data: Float32Array;
  dims: readonly number[];
}

/** A graph that is ready to run. */
export class Session {
  readonly #session: InferenceSession;

  private constructor(session: InferenceSession) {
    this.#session = session;
  }

  static async open(model: Uint8Array, threads = 1): Promise<Session> {
    return new Session(
      await ort.InferenceSession.create(model, {
        intraOpNumThreads: threads,
        interOpNumThreads: 1,
        // Every batch has another shape, so a planned memory layout would never be used twice.
        enableMemPattern: false,
        logSeverityLevel: 3,
        extra: { session: { set_denormal_as_zero: "1" } },
      }),
    );
  }

  async run(inputs: Record<string, Values>): Promise<Record<string, Values>> {
    const feeds = this.#session.inputNames.map((name) => [name, new ort.Tensor(inputs[name].data, inputs[name].dims)]);
    return (await this.#session.run(Object.fromEntries(feeds))) as unknown as Record<string, Values>;
  }

  close(): Promise<void> {
    return this.#session.release();
  }
}
