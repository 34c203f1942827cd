// Retakes docs/playground.png: `npm run build && npx tsx scripts/screenshot.ts`.
import { launch } from "../test/browser/chromium.ts";
import { startWorkerd } from "../test/worker/workerd.ts";

const [browser, site] = await Promise.all([launch(), startWorkerd({ assets: true })]);
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 } });
  // The first answer's time is mostly the server's start.
  for (let visit = 0; visit < 5; visit++) {
    await page.goto(site.url);
    await page.getByText("round trip").waitFor();
  }
  await page.screenshot({ path: "docs/playground.png", fullPage: true });
} finally {
  await Promise.all([browser.close(), site.kill()]);
}
