import type { Highs, InitOptions } from "highs";
import { sharedLoad } from "../base/shared-load.ts";
import type { Host } from "../runtime/host.ts";

type Loader = (options: InitOptions & { instantiateWasm: Instantiate }) => Promise<Highs>;
type Instantiate = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void;

let starting = sharedLoad<Highs>();
let started: Highs | undefined;
/** Work with HiGHS never waits. So if this is set when the next work begins, the last one never came to its end. */
let isInside = false;

/**
 * Runs work that calls HiGHS. Should the work be killed, as at a Worker's CPU limit, or throw, the instance's heap and
 * stack may be in any state, and it is not used again.
 */
export function guarded<T>(work: () => T): T {
  const wasInside = isInside;
  isInside = true;
  const result = work();
  isInside = wasInside;
  return result;
}

async function start(module: WebAssembly.Module): Promise<Highs> {
  // The package's types describe its CommonJS build and leave out `instantiateWasm`, the one hook that workerd allows.
  const load = (await import("highs")).default as unknown as Loader;
  const highs = await new Promise<Highs>((resolve, reject) => {
    const instantiateWasm: Instantiate = (imports, done) => {
      WebAssembly.instantiate(module, imports).then(done).catch(reject);
    };
    load({ instantiateWasm }).then(resolve, reject);
  });
  // Whoever makes a model, its solves are guarded.
  const { createModel } = highs;
  return Object.assign(highs, {
    createModel(...data: Parameters<Highs["createModel"]>) {
      const model = createModel(...data);
      const run = model.run.bind(model);
      return Object.assign(model, { run: (...options: Parameters<typeof run>) => guarded(() => run(...options)) });
    },
  });
}

/** The isolate's HiGHS instance, if it has started and is sound. */
export function readyHighs(): Highs | undefined {
  if (isInside) [starting, started, isInside] = [sharedLoad(), undefined, false];
  return started;
}

/**
 * The isolate's one HiGHS instance, started by the first call. A failed start is tried again by the next.
 * @example
 * const model = (await loadHighs(host)).createModel(data);
 */
export async function loadHighs(host: Pick<Host, "highs">): Promise<Highs> {
  const ready = readyHighs();
  if (ready) return ready;
  const [module] = await Promise.all([host.highs(), import("highs")]);
  started = await starting(() => start(module));
  return started;
}

/** The size of HiGHS's memory, which is 0 until it starts and never shrinks. */
export const highsMemoryBytes = (): number => started?.memoryBytes ?? 0;
