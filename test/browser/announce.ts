import { chromiumPath } from "./chromium.ts";

export function setup() {
  if (chromiumPath) return;
  console.warn("No browser was found, so the browser tests are skipped. Put chromium on the PATH, or set CHROMIUM.");
}
