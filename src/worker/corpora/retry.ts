import { logError } from "../log.ts";

const DELAYS_MS = [50, 500];

/** Rides out a passing fault of R2 or D1 in a request, which no queue would deliver again. `call` is idempotent. */
export async function retried<T>(call: () => Promise<T>): Promise<T> {
  for (const delay of DELAYS_MS) {
    try {
      return await call();
    } catch (error) {
      logError("storage_retried", error);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return call();
}
