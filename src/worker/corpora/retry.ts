import { logError } from "../../http/log.ts";

const DELAYS_MS = [50, 500];
/** R2 takes one write a second to a key, and a write that seemed to fail may have counted. */
const WRITE_DELAYS_MS = [1100, 2200];

/** Rides out a passing fault of R2 or D1 in a request, which no queue would deliver again. `call` is idempotent. */
export async function retried<T>(call: () => Promise<T>, delays = DELAYS_MS): Promise<T> {
  for (const delay of delays) {
    try {
      return await call();
    } catch (error) {
      logError("storage_retried", error);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return call();
}

export const retriedWrite = <T>(call: () => Promise<T>): Promise<T> => retried(call, WRITE_DELAYS_MS);
