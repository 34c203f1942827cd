import { chromiumPath } from "./chromium.ts";
import { firefoxPath } from "./firefox.ts";

export function setup() {
  if (!chromiumPath) {
    console.warn("No browser was found, so the browser tests are skipped. Put chromium on the PATH, or set CHROMIUM.");
  }
  if (!firefoxPath) {
    console.warn("Firefox was not found, so its tests are skipped. Put firefox-esr on the PATH, or set FIREFOX.");
  }
}
