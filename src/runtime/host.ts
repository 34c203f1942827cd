import type { ContextualEncoder, EncoderSpec } from "../model/pretrained/model.ts";

/** The AssemblyScript modules that labeling runs: build/NAME.wasm. */
export type KernelName = "network" | "features";

/** What the core needs from Node, a browser or workerd. */
export interface Host {
  kernel(name: KernelName): Promise<WebAssembly.Module>;
  /** HiGHS's compiled module. Asked for only when a predicate first needs the solver. */
  highs(): Promise<WebAssembly.Module>;
  /** Opens a pretrained encoder, on a host that can run one. */
  encoder?(spec: EncoderSpec): Promise<ContextualEncoder>;
  /** A native CRC-32, which checks a pack several times faster than JavaScript does. */
  crc32?(bytes: Uint8Array): number;
}
