// How long work shares one thread. A Worker's request may be ended with no `finally` run, and may not wait on another's
// promise. So nothing here is a lock: each request looks for its turn on a timer, and keeps its place only while it does.
import { HttpError } from "./problem.ts";

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

let slices = 0;

/**
 * Lets the runtime serve its connections before the next slice of a long work. However many works there are, one slice
 * runs at a time: a work that finds that another has run sleeps again, and less long, so that they go round in turn.
 */
export async function pause(): Promise<void> {
  for (let ms = 2, seen = -1; seen !== slices; ms = 1) {
    seen = slices;
    await sleep(ms);
  }
  slices++;
}

const HEARTBEAT_MS = 1000;
/** A place that has not been renewed for this long has lost its request. */
const LOST_MS = 10_000;
const POLL_MS = 25;
const RETRY_AFTER_SECONDS = 5;

/** Sums of weights. */
export interface Room {
  /** Of all that have a place, whether they run or wait. */
  held: number;
  running: number;
}

export interface Place {
  /** Takes more room, or refuses the request with 503. */
  weigh(weight: number): void;
  /** Resolves when the work may run. */
  turn(): Promise<void>;
  leave(): void;
}

interface Entry {
  caller: string;
  weight: number;
  state: "arriving" | "waiting" | "running";
  seenAt: number;
}

/** Bounds the work in flight. A caller has only part of the room, so that there is some left for another. */
export class Gate {
  readonly #entries = new Set<Entry>();
  readonly #room: Room;
  readonly #callersRoom: Room;

  constructor(room: Room, callersRoom = room) {
    this.#room = room;
    this.#callersRoom = callersRoom;
  }

  /** Whether any work is waiting for its turn. */
  get hasLine(): boolean {
    return this.#live().some(({ state }) => state === "waiting");
  }

  enter(caller: string): Place {
    const entry: Entry = { caller, weight: 0, state: "arriving", seenAt: 0 };
    const renew = (): void => {
      entry.seenAt = Date.now();
      this.#entries.add(entry);
    };
    renew();
    const heartbeat = setInterval(renew, HEARTBEAT_MS);
    return {
      weigh: (weight) => {
        entry.weight = weight;
        if (this.#fits(entry, "held", this.#live())) return;
        const detail = `The server has too much work in hand. Try again in ${RETRY_AFTER_SECONDS} seconds`;
        throw new HttpError(503, "overloaded", detail, { "retry-after": String(RETRY_AFTER_SECONDS) });
      },
      turn: async () => {
        entry.state = "waiting";
        while (this.#next() !== entry) await sleep(POLL_MS);
        entry.state = "running";
      },
      leave: () => {
        clearInterval(heartbeat);
        this.#entries.delete(entry);
      },
    };
  }

  #live(): Entry[] {
    for (const entry of this.#entries) if (Date.now() - entry.seenAt > LOST_MS) this.#entries.delete(entry);
    return [...this.#entries];
  }

  /** The earliest that has room to run. */
  #next(): Entry | undefined {
    const live = this.#live();
    const running = live.filter(({ state }) => state === "running");
    return live.find((entry) => entry.state === "waiting" && this.#fits(entry, "running", [...running, entry]));
  }

  #fits({ caller }: Entry, kind: keyof Room, entries: Entry[]): boolean {
    const total = (some: Entry[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
    const own = entries.filter((other) => other.caller === caller);
    return total(entries) <= this.#room[kind] && total(own) <= this.#callersRoom[kind];
  }
}
