import { SrlError } from "../../base/errors.ts";
import type { Labeler } from "../../base/types.ts";
import { type OpenOptions, openLabeler } from "../../labeling/open.ts";
import { readMarkup } from "../../text/markup.ts";
import { unlessAborted } from "../download.ts";
import type { Host } from "../host.ts";
import { fetchingHost, type WasmUrls } from "./host.ts";

/** How long after the first answer the rest is fetched, so that it never competes with what that answer needs. */
const PREFETCH_DELAY_MS = 1000;

/** How Chromium, Firefox and Safari say that a script which is loaded on demand did not come. */
const IMPORT_FAILURE = /dynamically imported module|importing a module script failed/i;

function explained(error: unknown): never {
  if (!(error instanceof TypeError && IMPORT_FAILURE.test(error.message))) throw error;
  const message = `${error.message}. Check the connection and that the file was deployed there, then reload the page`;
  throw new SrlError("download_failed", message, { cause: error });
}

/** Workers, and Safari, have no idle callbacks. */
const whenIdle = (work: () => void): unknown =>
  "requestIdleCallback" in globalThis ? requestIdleCallback(work, { timeout: PREFETCH_DELAY_MS }) : work();

const savesData = (): boolean => Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);

/** Fetches HiGHS and the markup parsers, so that no later call needs the server. */
async function fetchTheRest(host: Host): Promise<void> {
  // A browser may remember a failed import, so the scripts wait until the server has been seen to answer.
  await host.highs();
  await Promise.all([import("highs"), readMarkup("", "html")]);
}

/** A labeler on the thread that calls this, whether that is the page's or a Web Worker's. */
export async function openLocalLabeler(
  bytes: Uint8Array,
  urls: WasmUrls,
  options: OpenOptions & { signal?: AbortSignal },
): Promise<Labeler> {
  const host = fetchingHost(urls, options.signal);
  const labeler = await openLabeler(bytes, host, options).catch(explained);
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A failure here is met again, and reported, by the call that needs the file.
  const prefetch = (): unknown => savesData() || whenIdle(() => fetchTheRest(host).catch(() => {}));
  return {
    ...labeler,
    // A call may be waiting for a download that others share, which its signal must not stop.
    async label(request, call) {
      const result = await unlessAborted(labeler.label(request, call).catch(explained), call?.signal);
      timer ??= setTimeout(prefetch, PREFETCH_DELAY_MS);
      return result;
    },
    parse: (request, call) => unlessAborted(labeler.parse(request, call).catch(explained), call?.signal),
    dispose() {
      clearTimeout(timer);
      labeler.dispose();
    },
  };
}
