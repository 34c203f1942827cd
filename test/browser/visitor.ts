import { readFileSync } from "node:fs";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { startWorkerd } from "../worker/workerd.ts";
import { launch } from "./chromium.ts";

export const PATIENCE = { timeout: 60_000 };
const PHONE = { width: 320, height: 640 };

/** Starts the site for a suite, and gives each test a fresh page, in which no script may fail and no markup run. */
export function visitSite(vars, onPage) {
  let browser, errors, page, workerd;
  beforeAll(async () => {
    [browser, workerd] = await Promise.all([launch(), startWorkerd({ vars, assets: true })]);
  });
  afterAll(() => Promise.all([browser?.close(), workerd?.kill()]));
  beforeEach(async () => {
    errors = [];
    const context = await browser.newContext({
      baseURL: workerd.url,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    context.setDefaultTimeout(PATIENCE.timeout);
    page = await context.newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    onPage(page, workerd);
  });
  afterEach(async () => {
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await page.context().close();
    expect(errors).toEqual([]);
  });
}

/** Presses a button, and gives the file that it downloads. */
export async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function drop(page, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(contents).toString("base64")],
  );
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
}

/** Checks the page as it stands with axe: light on a wide screen, and dark on a phone, which it must also fit. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const wide = page.viewportSize();
  for (const [colorScheme, size] of [
    ["dark", PHONE],
    ["light", wide],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const { violations } = await page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })");
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
}
