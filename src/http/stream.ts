import type { Pieces } from "./answers.ts";
import { log, logError } from "./log.ts";
import type { Gate, Place } from "./turns.ts";

/** How long in all an answer may wait for its reader, and still keep its turn from work that is waiting. */
const MAX_UNREAD_SECONDS = 60;

const encoder = new TextEncoder();

/** Labels as fast as the client reads, and no further once it has gone. The place is left at the end. */
export function toStream(first: string, rest: Pieces, gate: Gate, place?: Place): ReadableStream<Uint8Array> {
  let watch: ReturnType<typeof setInterval> | undefined;
  let ended = false;
  const end = (): void => {
    ended = true;
    clearInterval(watch);
    place?.leave();
  };
  return new ReadableStream({
    start(controller) {
      controller.enqueue(encoder.encode(first));
      let unread = 0;
      watch = setInterval(() => {
        if (controller.desiredSize === 1 || ++unread < MAX_UNREAD_SECONDS || (place && !gate.hasLine)) return;
        log("answer_unread", {});
        controller.error(new Error("The client does not read its answer"));
        end();
        rest.return("");
      }, 1000);
    },
    async pull(controller) {
      try {
        const { done, value } = await rest.next();
        if (ended) return;
        controller.enqueue(encoder.encode(value));
        if (!done) return;
        controller.close();
      } catch (error) {
        logError("answer_failed", error);
        controller.error(new Error("The server failed to answer"));
      }
      end();
    },
    cancel: end,
  });
}
