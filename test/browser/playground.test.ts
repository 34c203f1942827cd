import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { toTriplesCsv } from "../../src/formats/triples.ts";
import { BUNDLED_MODELS } from "../../src/model/bundled.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { chromiumPath } from "./chromium.ts";
import { conflictFor } from "./conflict.ts";
import { withLooseScores } from "./scores.ts";
import { downloadBy, drop, expectAccessible, PATIENCE, visitSite } from "./visitor.ts";

const MARKUP = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>';
const BROWSER_MODELS = Object.keys(BUNDLED_MODELS).filter((name) => name !== "large");

describe.skipIf(!chromiumPath)("the playground, served by the Worker", () => {
  let node, page;
  beforeAll(async () => {
    node = await createLabeler();
  });
  visitSite({ API_KEYS: "ana:key-of-ana" }, (fresh) => (page = fresh));

  const box = () => page.getByLabel("Text", { exact: true });
  const button = (name) => page.getByRole("button", { name });
  const openTab = (name) => page.getByRole("tab", { name }).click();
  const alerted = (words) => page.getByRole("alert").getByText(words).waitFor();
  const shown = () => page.locator("srl-view").evaluate((view) => view.result);
  const expectShown = async (request) =>
    expect.poll(shown, PATIENCE).toEqual(withLooseScores(await node.label({ ...request, triples: true })));
  const visit = (choices) => page.goto(`/#${new URLSearchParams({ run: "endpoint", ...choices })}`);

  async function copied(tab) {
    await openTab(tab);
    await button("Copy").click();
    await button("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  }

  test("labels as one types, with the chosen options, and draws the tree on request", async () => {
    const text = "She has **sold** the house.";
    await page.goto("/");
    await box().fill(text);
    await page.getByLabel("Format").selectOption("markdown");
    await page.getByLabel("Predicates").selectOption("all");
    const sent = page.waitForRequest((request) => request.postDataJSON()?.lambda === 0.9);
    await page.getByLabel("Strictness").fill("0.9");
    await sent;
    await expectShown({ text, format: "markdown", predicates: "all", lambda: 0.9 });
    expect(await page.locator(".arc").count()).toBe(0);
    await page.getByLabel("Show the dependency tree").check();
    await expect.poll(() => page.locator(".arc").count()).toBe(5);
    await page.getByRole("definition").getByText("who or what does it").waitFor();
    await box().fill("");
    await page.getByText("Type a sentence").waitFor();
  });

  test("keeps its state in a link, sends nothing from the browser's, and runs no markup", async () => {
    const text = `He bought ${MARKUP} & 50% + #3 yesterday.`;
    await page.goto("/");
    await page.getByLabel("In this browser").check();
    const sent = [];
    page.context().on("request", (request) => request.url().includes("/v1/") && sent.push(request.postData()));
    await page.getByLabel("Predicates").selectOption("verbs");
    await page.getByLabel("Show the dependency tree").check();
    await box().fill(text);
    await expectShown({ text, predicates: "verbs" });
    await page.reload();
    expect(await box().inputValue()).toBe(text);

    const link = page.url();
    page = await page.context().newPage();
    await page.goto(link);
    await expectShown({ text, predicates: "verbs" });
    expect(await page.locator(".arc").count()).toBeGreaterThan(0);
    const result = await shown();
    await openTab("Triples");
    expect(await page.locator("main img, main script").count()).toBe(0);
    expect(JSON.parse(await copied("JSON"))).toEqual(result);
    await page.goto("/#text=A+link+that+names+no+place.");
    await expectShown({ text: "A link that names no place." });
    expect(sent).toEqual([]);
  });

  test.each(BROWSER_MODELS)("labels with the model %s, and then needs no server", async (model) => {
    const files = [];
    page.context().on("response", (response) => files.push(new URL(response.url()).pathname));
    await visit({ run: "browser", model, text: "Hello." });
    await expect.poll(shown, PATIENCE).toMatchObject({ model: BUNDLED_MODELS[model] });
    const offered = page.getByLabel("Model", { exact: true }).locator("option");
    expect(await offered.evaluateAll((options) => options.map(({ value }) => value))).toEqual(BROWSER_MODELS);
    await expect.poll(() => files, PATIENCE).toContain("/assets/browser-markup.js");
    expect(files).toContain("/assets/highs.wasm");
    expect(files.filter((path) => path.includes(".pack"))).toEqual([`/assets/${BUNDLED_MODELS[model]}.pack.gz`]);
    await page.context().route("**", (route) => route.abort());
    const { text } = (await conflictFor(node)).request;
    await page.getByLabel("Strictness").fill("0");
    await page.getByLabel("Format").selectOption("html");
    await box().fill(`<p>${text}`);
    await expect.poll(async () => (await shown()).sentences[0].start, PATIENCE).toBe("<p>".length);
  });

  test("says what to do about a link that asks for the large model, and labels with another", async () => {
    await visit({ run: "browser", model: "large", text: "He left." });
    await alerted(/only in Node.*srl label --model large/);
    await expectShown({ text: "He left." });
  });

  test("gives typed text back after examples, by a button and by Back, and after a reload", async () => {
    await page.goto("/");
    await box().fill("My own words.");
    await button("Example: News").click();
    await button("Example: Markdown").click();
    await page.reload();
    await button("Restore my text").click();
    expect(await box().inputValue()).toBe("My own words.");
    expect(await page.getByLabel("Format").inputValue()).toBe("text");
    await button("Example: Nouns").click();
    await page.goBack();
    await expect.poll(() => box().inputValue()).toBe("My own words.");
  });

  test("reads a dropped file, and says what is wrong with one that it cannot", async () => {
    await page.goto("/");
    await drop(page, "Notes.HTML", "\ufeff<h1>News</h1>\r\n<p>Zoë left.</p>");
    await expectShown({ text: "<h1>News</h1>\n<p>Zoë left.</p>", format: "html" });
    for (const [name, contents, cause] of [
      ["paper.pdf", "%PDF-1.7", "is a PDF"],
      ["letter.docx", "PK\x03\x04", "is a Word document"],
      ["notepad.txt", Buffer.from("\ufeffHe left.", "utf16le"), "UTF-16"],
      ["old.txt", Buffer.from("Zoë left.", "latin1"), "not saved as UTF-8"],
      ["reviews.csv", "id,text", "holds records"],
    ]) {
      await drop(page, name, contents);
      await alerted(cause);
    }
    expect(await box().inputValue()).toContain("Zoë left.");
  });

  test("shows the triples as a table, and downloads them as CSV", async () => {
    await visit({ text: "Zoë sold the house." });
    await expectShown({ text: "Zoë sold the house." });
    const { sentences } = await shown();
    await openTab("Triples");
    expect((await page.locator("tbody tr > *").allTextContents()).slice(0, 3)).toEqual(["Zoë", "sold", "the house"]);
    expect(await downloadBy(button("Download CSV"))).toEqual({
      name: "triples.csv",
      text: `\ufeff${toTriplesCsv(sentences)}`,
    });
    await expectAccessible(page);
  });

  test("warns of text that is not English, and is accessible", async () => {
    await visit({
      text: "Der Hund hat gestern den Mann gebissen, weil er sich nicht sicher war. He left.",
      tree: true,
    });
    await alerted("does not look like English");
    await expectAccessible(page);
    await button("Example: News").click();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await expectAccessible(page);
    await openTab("JSON");
    await expectAccessible(page);
  });

  test("marks an old result while the server hangs, gives up, and retries", async () => {
    await page.clock.install();
    await visit({ tab: "json" });
    await page.getByText("round trip").waitFor();
    await page.route("**/v1/label", () => {});
    const sent = page.waitForRequest("**/v1/label");
    await box().fill("He left.");
    expect(await button("Copy").isDisabled()).toBe(true);
    await sent;
    await page.getByRole("status").getByText("the earlier result").waitFor();
    await page.clock.fastForward(11_000);
    await alerted("No answer came in time");
    expect(await page.getByRole("tabpanel").textContent()).toBe("");
    await page.route("**/v1/label", (route) => route.abort());
    await button("Retry").click();
    await alerted("The server cannot be reached");
    await expectAccessible(page);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await button("Retry").click();
    expect(JSON.parse(await copied("JSON")).sentences[0].text).toBe("He left.");
  });

  test("shows a phone the options, the download and its failure near the text, and retries", async () => {
    await page.setViewportSize({ width: 375, height: 740 });
    // The model's first bytes come, and then nothing until the test says so.
    await page.addInitScript(() => {
      const real = fetch;
      window.fetch = (url, init) => {
        if (!String(url).includes(".pack") || window.breakOff) return real(url, init);
        const start = (stream) => {
          stream.enqueue(new Uint8Array(1000));
          window.breakOff = () => stream.error(new TypeError("network error"));
        };
        return Promise.resolve(new Response(new ReadableStream({ start })));
      };
    });
    await visit({ text: "He left. ".repeat(20) });
    await page.getByText("round trip").waitFor();
    await page.getByLabel("In this browser").check();
    for (const part of [page.getByLabel("Model download"), page.getByText("Options")]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThan(740);
    }
    await page.evaluate(() => breakOff());
    await alerted("could not be downloaded");
    await button("Retry").click();
    await page.getByText("ms in this browser").waitFor();
  });

  test("refuses a huge paste before it is laid out, and offers its beginning", async () => {
    await page.goto("/");
    await box().fill("Mine.");
    await page.evaluate(() => navigator.clipboard.writeText(`${"w".repeat(97)}.\n\n`.repeat(6000)));
    await box().press("ControlOrMeta+a");
    await box().press("ControlOrMeta+v");
    await alerted("That is 600,000 characters");
    expect(await box().inputValue()).toBe("Mine.");
    await button("Use its beginning").click();
    await expect.poll(async () => (await shown())?.sentences.length, PATIENCE).toBe(500);
    await button("Restore my text").waitFor();
  });

  test("keeps a text that is too long for a link over a reload, and says that the link lacks it", async () => {
    const text = "é ".repeat(20_000);
    await page.route("**/v1/label", (route) => route.abort());
    await page.goto("/");
    await box().fill(text);
    await page.getByText("too long for a link").waitFor();
    await page.reload();
    expect(await box().inputValue()).toBe(text);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByText("paste the text").waitFor();
  });

  test("gives a curl command that a shell runs as the same request, however long", async () => {
    const cwd = mkdtempSync(join(tmpdir(), "edge-srl-curl-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const run = async (command) => JSON.parse((await promisify(execFile)("sh", ["-c", command], { cwd })).stdout);
    const text = 'She didn\'t pay $(echo 5) or `echo 6` for "it" \\ at all!\nHe left.';
    await visit({ text });
    await expectShown({ text });
    const result = await shown();
    expect(await run(await copied("curl"))).toEqual(result);

    await box().fill(`${" ".repeat(140_000)}He left.`);
    const file = await downloadBy(button("Download request.json"));
    writeFileSync(join(cwd, file.name), file.text);
    expect((await run(await page.locator("pre").textContent())).sentences[0].start).toBe(140_000);
  });

  test("asks for a key when the endpoint wants one, and puts it in the command, after a reload too", async () => {
    await page.route("**/v1/label", (route) =>
      route.request().headers().authorization === "Bearer key-of-ana"
        ? route.continue()
        : route.fulfill({ status: 401, json: { code: "unauthorized", detail: "A key is needed" } }),
    );
    await page.goto("/");
    await page.getByLabel("API key").fill("key-of-ana");
    await page.getByRole("toolbar").first().waitFor();
    await page.reload();
    expect(await copied("curl")).toContain("Bearer key-of-ana");
    expect(page.url()).not.toContain("key-of-ana");
    await page.getByLabel("Hide my key").check();
    await page.getByText("Bearer $SRL_KEY").waitFor();
  });

  test("shows the model's card as a page", async () => {
    await page.goto("/");
    await page.getByRole("link", { name: "Model card", exact: true }).click();
    await page.getByRole("heading", { name: node.card.name }).waitFor();
    await page.getByRole("cell", { name: node.card.data[0].credit }).first().waitFor();
    const measures = await page.getByRole("region", { name: "Figures" }).getByRole("rowheader").allTextContents();
    expect(measures).toContain("Roles, by exact span");
    expect(measures.filter((measure) => !/^[A-Z]/.test(measure))).toEqual([]);
    await expectAccessible(page);
    await page.route("**/v1/**", (route) => route.abort());
    await page.getByRole("link", { name: "In the browser: default" }).click();
    await page.reload();
    await page.getByText(node.card.weaknesses[0]).waitFor();
  });
});
