// What a first visit downloads, gzipped, and how long it and a second visit wait for their first answer.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { chromiumPath, launch } from "../test/browser/chromium.ts";
import { serveFolder } from "../test/browser/static-server.ts";
import { percentile, table } from "./report.ts";

export interface BrowserFigures {
  /** Scripts, kernels and model, up to the first answer. */
  downloadBytes: number;
  /** What the first predicate that needs HiGHS adds. */
  solverBytes: number;
  /** Medians on loopback, from navigation to the first answer. */
  firstVisitMs: number;
  cachedVisitMs: number;
}

const ROUNDS = 5;
const PAGE = `<script type="module">
  import { createLabeler } from "/lib/browser.js";
  window.answered = createLabeler({ worker: true })
    .then((labeler) => labeler.label("He bought tons of roses yesterday."))
    .then(() => performance.now());
</script>`;

/** Needs `npm run build`. Gives `undefined` where no browser is found. */
export async function measureBrowser(): Promise<BrowserFigures | undefined> {
  if (!chromiumPath) return undefined;
  const dist = fileURLToPath(new URL("../dist", import.meta.url));
  const [browser, server] = await Promise.all([launch(), serveFolder(dist, { gzip: true })]);
  server.files.set("/index.html", PAGE);
  const first: number[] = [];
  const cached: number[] = [];
  let downloadBytes = 0;
  try {
    // One round more than is counted: in the first, the server is still compressing.
    for (let round = 0; round <= ROUNDS; round++) {
      const page = await browser.newPage();
      for (const times of [first, cached]) {
        await page.goto(server.url);
        times.push(await page.evaluate<number>("answered"));
        downloadBytes ||= server.requests.reduce((sum, request) => sum + request.bytes, 0);
      }
      await page.close();
    }
  } finally {
    await browser.close();
    server.close();
  }
  return {
    downloadBytes,
    solverBytes: gzipSync(readFileSync(`${dist}/assets/highs.wasm`)).length,
    firstVisitMs: percentile(first.slice(1), 0.5),
    cachedVisitMs: percentile(cached.slice(1), 0.5),
  };
}

export function describeBrowser(figures: BrowserFigures | undefined): string {
  if (!figures) return "Browser: skipped, since none was found. Put chromium on the PATH, or set CHROMIUM.";
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
  return table(
    ["Chromium, in a Web Worker, on loopback", "Figure"],
    [
      ["Download before the first answer, gzipped", megabytes(figures.downloadBytes)],
      ["HiGHS, downloaded when idle, gzipped", megabytes(figures.solverBytes)],
      ["First answer on a first visit", `${figures.firstVisitMs.toFixed(0)} ms`],
      ["First answer with the model cached", `${figures.cachedVisitMs.toFixed(0)} ms`],
    ],
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(describeBrowser(await measureBrowser()));
