import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { conlluCorpus } from "../worker/corpus-fixtures.ts";
import { chromiumPath } from "./chromium.ts";
import { downloadBy, drop, expectAccessible, PATIENCE, visitSite } from "./visitor.ts";

const TENANTS = ["reports", "runs", "files", "formats", "deletes"];

describe.skipIf(!chromiumPath)("the corpus page, served by the Worker", () => {
  let page, workerd;
  visitSite({ API_KEYS: TENANTS.map((tenant) => `${tenant}:key-of-${tenant}`).join() }, (...visit) => {
    [page, workerd] = visit;
  });

  const rows = () => page.getByRole("listitem");
  const choose = (name, content) =>
    page
      .getByLabel("Corpus", { exact: true })
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  const send = () => page.getByRole("button", { name: "Upload", exact: true }).click();

  async function enter(tenant) {
    await page.goto("/corpus");
    await page.getByLabel("API key").fill(`  export SRL_KEY=key-of-${tenant}`);
    await page.getByText("None yet").waitFor();
  }

  async function upload(name, content) {
    await choose(name, content);
    await send();
    const row = rows().filter({ hasText: name });
    await row.waitFor();
    return row;
  }

  test("opens reports one after another, follows their links, closes on Escape and names each download", async () => {
    await enter("reports");
    const first = await upload("<img src=x onerror=ran=1>.conllu", conlluCorpus(60));
    const second = await upload("other.conllu", conlluCorpus(40));
    const report = page.frameLocator("iframe");
    const names = new Set();
    for (const row of [first, second, first]) {
      await row.getByRole("button", { name: "Open report" }).click();
      names.add((await downloadBy(page.getByRole("dialog").getByText("Download"))).name);
      await report.getByRole("navigation").getByRole("link", { name: "paint" }).click();
      await report.getByRole("heading", { name: "paint", level: 1 }).waitFor();
      // Not `press`: Chromium may never acknowledge a release that is sent to a frame as it is removed.
      await page.keyboard.down("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
      await page.keyboard.up("Escape");
    }
    for (const row of [first, second]) {
      const { name, text } = await downloadBy(row.getByText("Download clusters"));
      expect(text).toContain('"cluster":');
      names.add(name);
    }
    expect([...names].map((name) => name.replace(/-[0-9a-f]{8}-/, "-ID-")).sort()).toEqual([
      "img-src-x-onerror-ran-1-ID-clusters.jsonl",
      "img-src-x-onerror-ran-1-ID-report.html",
      "other-ID-clusters.jsonl",
      "other-ID-report.html",
    ]);
    await second.getByRole("button", { name: "Run again" }).click();
    await page.locator("summary", { hasText: "Settings" }).click();
    await expectAccessible(page);
    await first.getByRole("button", { name: "Open report" }).click();
    await report.getByRole("heading", { level: 1 }).waitFor();
    await expectAccessible(page);
  });

  test("takes settings, cancels a job, and runs it again with others", async () => {
    await enter("runs");
    await page.locator("summary", { hasText: "Settings" }).click();
    await page.getByLabel("Threshold").fill("0.25");
    await page.getByLabel("Merging").selectOption("agglomerative");
    await page.getByLabel("Guide").selectOption("own");
    await page.getByLabel("Cue words").fill("time: now & then");
    await upload("long.conllu", conlluCorpus(20_000));
    await rows().getByRole("button", { name: "Cancel" }).click();
    await rows().getByText("cancelled").waitFor();

    await rows().getByRole("button", { name: "Run again" }).click();
    expect(await rows().getByLabel("Threshold").inputValue()).toBe("0.25");
    expect(await rows().getByLabel("Cue words").inputValue()).toBe("time: now & then");
    await rows().getByLabel("Guide").selectOption("english");
    await rows().getByLabel("Merging").selectOption("none");
    await rows().getByRole("button", { name: "Start a new run" }).click();
    await expect.poll(() => rows().count(), PATIENCE).toBe(2);
    await rows().getByRole("button", { name: "Cancel" }).click();
    const answer = await fetch(`${workerd.url}/v1/corpora`, { headers: { authorization: "Bearer key-of-runs" } });
    expect((await answer.json()).corpora.map(({ settings }) => settings)).toEqual([
      { guide: "english", threshold: 0.25, clustering: "none" },
      { guide: "time: now & then", threshold: 0.25, clustering: "agglomerative" },
    ]);
  });

  test("names what a wrong file is, and keeps a chosen format", async () => {
    await enter("files");
    for (const [name, content, cause] of [
      ["paper.pdf", "%PDF-1.7\n1 0 obj", "is a PDF"],
      ["paper.gz", gzipSync("%PDF-1.7\n1 0 obj"), "“paper.gz” is a PDF"],
      ["letter.docx", "PK\x03\x04\x14\0", "is a Word document"],
      ["export.txt", '{"text": "He left."}\n', "is JSON Lines"],
      ["export.json", '{\n  "text": "He left."\n}', "is JSON, which"],
      ["reviews.csv", "id,text\n1,He left.", "is a table"],
      ["trees.txt", conlluCorpus(3), "columns of a CoNLL file"],
    ]) {
      await choose(name, content);
      await send();
      await page.getByRole("alert").getByText(cause).waitFor();
    }
    expect(await rows().count()).toBe(0);
    await page.getByLabel("Format").selectOption("conllu");
    await drop(page, "bad.txt", "1\tonly\n\n");
    await send();
    await rows()
      .getByText(/line 1/i)
      .waitFor();
    expect(await page.getByLabel("Format").inputValue()).toBe("conllu");
  });

  test("reads JSON Lines and markup by their names, not as prose", async () => {
    await enter("formats");
    for (const [name, content] of [
      ["export.JSONL.gz", gzipSync('{"id": "One. Two.", "text": "Ana sold the boat."}\r\n')],
      ["page.html", "<!doctype html><script>One. Two.</script><p>Ana sold the boat."],
    ]) {
      await (await upload(name, content)).getByText("1 sentence · 1 verb").waitFor();
    }
  });

  test("keeps a failed Delete's message over a refresh, deletes, and refuses a wrong key", async () => {
    await enter("deletes");
    page.on("dialog", (dialog) => dialog.accept());
    const row = await upload("one.conllu", conlluCorpus(10));
    await page.route("**/v1/corpora/*", (route) => route.fulfill({ status: 500 }), { times: 1 });
    await row.getByRole("button", { name: "Delete" }).click();
    await row.getByText("It was not deleted").waitFor();
    await upload("two.conllu", conlluCorpus(10));
    expect(await row.getByRole("alert").textContent()).toContain("It was not deleted");
    await row.getByRole("button", { name: "Delete" }).click();
    await row.waitFor({ state: "detached" });
    await page.reload();
    await expect.poll(() => page.locator("li strong").allTextContents(), PATIENCE).toEqual(["two.conllu"]);
    await page.getByLabel("API key").fill("wrong");
    await page.getByRole("alert").getByText("does not know this one").waitFor();
    expect(await rows().count()).toBe(0);
  });
});
