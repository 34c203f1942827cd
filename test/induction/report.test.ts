import { expect, test } from "vitest";
import { induce } from "../../src/runtime/node-induction.ts";
import { chromiumPath, launch } from "../browser/chromium.ts";
import { conllu, marketCorpus } from "./sentences.ts";

const MARKUP = ["</script><img src=x onerror=a()>", "<!--<script>"];

test("the report searches and draws its verbs, loads nothing, and shows markup as text", async ({ skip }) => {
  skip(!chromiumPath, "no Chromium was found");
  const hostile = conllu("SUBJECT/NN/2/nsubj/A VERB=__proto__/VBZ/0/root/V OBJECT/NN/2/obj/A")
    .replace("SUBJECT", MARKUP[0])
    .replace("OBJECT", MARKUP[1]);
  const others = "eat drink see hear say tell give"
    .split(" ")
    .map((verb) => conllu(`we/PRP/2/nsubj/A ${verb}/VBP/0/root/V`));
  const result = await induce((marketCorpus(80) + hostile + others.join("")).split("\n"), { format: "conllu" });

  const browser = await launch();
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => faults.push(request.url()));
    await page.setContent(result.report(MARKUP[0]));
    expect(await page.textContent("h1")).toBe(MARKUP[0]);
    expect(await page.locator('[aria-label="Map of the verbs"] circle').count()).toBe(10);

    const open = async (query, verb) => {
      await page.fill("#search", query);
      await page.keyboard.press("Enter");
      await page.getByRole("heading", { name: verb, exact: true }).waitFor();
    };
    await open("BU", "buy");
    expect(await page.locator("article").count()).toBe(result.verbs[0].roles.length);
    expect(await page.textContent('[aria-label="Dendrogram"]')).toContain("subject");
    expect(await page.textContent('[aria-label="Map of the arguments"]')).toContain("roses");

    expect(await page.textContent('[aria-label="Scores"]')).toMatch(/Purity.*100\.0/);

    await open("proto", "__proto__");
    expect(await page.textContent("main")).toMatch(/There is no map.*this verb has 2 arguments/);
    expect((await page.locator("mark").allTextContents()).sort()).toEqual(MARKUP.toSorted());
    expect(await page.locator("img").count()).toBe(0);
    await page.fill("#search", "zzz");
    expect(await page.textContent("#found")).toMatch(/No such verb/);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
