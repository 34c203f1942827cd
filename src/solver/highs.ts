import type { Highs, InitOptions } from "highs";
import type { Host } from "../runtime/host.ts";

type Loader = (options: InitOptions & { instantiateWasm: Instantiate }) => Promise<Highs>;
type Instantiate = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;

let starting: Promise<Highs> | undefined;
let started: Highs | undefined;

async function start(host: Pick<Host, "highs">): Promise<Highs> {
  const [module, glue] = await Promise.all([host.highs(), import("highs")]);
  // The package's types describe its CommonJS build and leave out `instantiateWasm`, the one hook that workerd allows.
  const load = glue.default as unknown as Loader;
  return new Promise((resolve, reject) => {
    const instantiateWasm: Instantiate = (imports, done) => {
      WebAssembly.instantiate(module, imports).then(done).catch(reject);
    };
    load({ instantiateWasm }).then(resolve, reject);
  });
}

/**
 * The isolate's one HiGHS instance, started by the first call. A failed start is tried again by the next.
 * @example
 * const highs = await loadHighs(host);
 * highs.withModel(data, (model) => model.run());
 */
export async function loadHighs(host: Pick<Host, "highs">): Promise<Highs> {
  starting ??= start(host);
  try {
    started = await starting;
    return started;
  } catch (error) {
    starting = undefined;
    throw error;
  }
}

/** The size of HiGHS's memory, which is 0 until it starts and never shrinks. */
export const highsMemoryBytes = (): number => started?.memoryBytes ?? 0;
