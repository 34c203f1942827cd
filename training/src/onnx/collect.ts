import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");
// Else the freed bytes are counted too late, and the marking starts all the same.
setFlagsFromString("--no-concurrent-array-buffer-sweeping");
const gc: (options: { type: "minor" }) => void = runInNewContext("gc");

/**
 * Frees the last batch's tensors while they are young. Left alone, their megabytes make V8 mark the whole heap,
 * corpus and all, every few batches, which costs half as much again as the training itself.
 */
export const collectTensors = (): void => gc({ type: "minor" });
