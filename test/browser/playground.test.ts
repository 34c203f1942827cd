import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { createLabeler } from "../../src/runtime/node.ts";
import { conlluCorpus } from "../worker/corpus-fixtures.ts";
import { startWorkerd } from "../worker/workerd.ts";
import { chromiumPath, launch } from "./chromium.ts";
import { withLooseScores } from "./scores.ts";

const MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>';
const PATIENCE = { timeout: 60_000 };

describe.skipIf(!chromiumPath)("the playground, served by the Worker", () => {
  let browser, errors, node, page, workerd;

  beforeAll(async () => {
    const assets = { directory: resolve("dist/public"), routerConfig: { has_user_worker: true } };
    workerd = await startWorkerd({ vars: { API_KEYS: "ana:key-of-ana" }, bindings: { assets } });
    [browser, node] = await Promise.all([launch(), createLabeler()]);
  });
  afterAll(() => Promise.all([browser?.close(), workerd?.kill()]));
  beforeEach(async () => {
    errors = [];
    page = await browser.newPage({ baseURL: workerd.url, permissions: ["clipboard-read", "clipboard-write"] });
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on("pageerror", (error) => errors.push(error.message));
  });
  afterEach(async () => {
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await page.close();
    expect(errors).toEqual([]);
  });

  const type = (text) => page.getByLabel("Text", { exact: true }).fill(text);
  const shown = () => page.locator("srl-view").evaluate((view) => view.result);
  const expectShown = async (request) =>
    expect.poll(shown, PATIENCE).toEqual(withLooseScores(await node.label(request)));

  async function copied(tab) {
    await page.getByRole("tab", { name: tab }).click();
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("tabpanel").getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test("labels as one types, with the chosen options, and draws the tree on request", async () => {
    const text = "She has sold the house.";
    await page.goto("/");
    await type(text);
    await page.getByRole("toolbar", { name: "Frame sell.01" }).getByText("the house").waitFor();
    await page.getByLabel("Predicates").selectOption("all");
    const sent = page.waitForRequest((request) => request.postDataJSON()?.lambda === 0.9);
    await page.getByLabel("Strictness").fill("0.9");
    await sent;
    await expectShown({ text, predicates: "all", lambda: 0.9 });
    expect(await page.locator(".arc").count()).toBe(0);
    await page.getByLabel("Show the dependency tree").check();
    expect(await page.locator(".arc").count()).toBe(5);
    await type("");
    await page.getByText("Type a sentence").waitFor();
  });

  test("labels in the browser as Node does while the API is blocked, and runs no markup", async () => {
    const text = `He bought ${MARKUP} yesterday.`;
    await page.route("**/v1/**", (route) => route.abort());
    await page.goto("/");
    await page.getByRole("alert").getByText("No answer").waitFor();
    await page.getByLabel("In this browser").check();
    await page.getByLabel("Show the dependency tree").check();
    await type(text);
    await expectShown(text);
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(JSON.parse(await copied("JSON"))).toEqual(await shown());
    expect(await page.locator("main img, main script").count()).toBe(0);
  });

  test("gives a curl command that a shell runs as the same request", async () => {
    const text = 'She didn\'t pay $(echo 5) or `echo 6` for "it" \\ at all!\nHe left.';
    await page.goto("/");
    await type(text);
    await expectShown(text);
    const { stdout } = await promisify(execFile)("sh", ["-c", await copied("curl")]);
    expect(JSON.parse(stdout)).toEqual(await shown());
  });

  test("asks for a key when the endpoint wants one", async () => {
    await page.route("**/v1/label", (route) =>
      route.request().headers().authorization === "Bearer key-of-ana"
        ? route.continue()
        : route.fulfill({ status: 401, json: { code: "unauthorized", detail: "A key is needed" } }),
    );
    await page.goto("/");
    await page.getByLabel("API key").fill("key-of-ana");
    await page.getByRole("toolbar").first().waitFor();
    expect(await copied("curl")).toMatch(/Bearer \$SRL_KEY/);
  });

  test.each(["/", "/corpus"])("%s fits a phone", async (path) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(path, { waitUntil: "networkidle" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test("uploads corpora, follows them, opens a report and deletes", async () => {
    async function upload(name, content) {
      await page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
      await page.getByRole("button", { name: "Upload" }).click();
      const row = page.getByRole("listitem").filter({ hasText: name });
      await row.getByText("queued").waitFor();
      return row;
    }
    await page.goto("/corpus");
    await page.getByLabel("API key").fill("wrong");
    await page.getByRole("alert").waitFor();
    await page.getByLabel("API key").fill("key-of-ana");
    const good = await upload("<img src=x onerror=ran=1>.conllu", conlluCorpus(60));
    const bad = await upload("bad.conllu", "1\tonly\n\n");
    await (await workerd.miniflare.getWorker()).scheduled();

    await bad.getByText(/line 1/i).waitFor();
    await good.getByRole("button", { name: "Open report" }).click();
    await page.frameLocator("iframe").getByText("paint").first().waitFor();
    await page.getByRole("button", { name: "Close" }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), good.getByText("Download clusters").click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain('"cluster":');

    page.once("dialog", (dialog) => dialog.accept());
    await good.getByRole("button", { name: "Delete" }).click();
    await good.waitFor({ state: "detached" });
    await page.reload();
    await expect.poll(() => page.locator("li strong").allTextContents(), PATIENCE).toEqual(["bad.conllu"]);
  });
});
