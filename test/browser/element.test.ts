import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { chromiumPath, launch } from "./chromium.ts";
import { serveFolder } from "./static-server.ts";

/** A result over `words`, whose frames are [predicate, sense, ...[role, name, from, to]]. Word 1 is the root. */
function resultOf(words, ...frames) {
  const text = words.join(" ");
  const tokens = words.map((word, i) => {
    const start = words.slice(0, i).join(" ").length + Math.sign(i);
    return { text: word, start, end: start + word.length, upos: "X", head: i === 1 ? null : 1, deprel: "dep" };
  });
  const argument = ([role, name, ...span]) => ({ role, name, span, text: words.slice(...span).join(" "), score: 0.9 });
  const frame = ([predicate, sense, ...rest]) => ({
    predicate,
    sense,
    text: words[predicate],
    score: 0.99,
    arguments: rest.map(argument),
  });
  return { sentences: [{ text, start: 0, end: text.length, tokens, frames: frames.map(frame) }] };
}

const RESULT = resultOf(
  ["Ann", "hoped", "to", "sell", "the", "boat", "today"],
  [1, "hope.01", ["ARG0", "agent", 0, 1], ["ARG1", "theme", 2, 7]],
  [3, "sell.01", ["ARG0", "agent", 0, 1], ["ARG1", "theme", 4, 6], ["ARGM-TMP", "time", 6, 7]],
);

test("edge-srl/element can be imported where there is no DOM", async () => {
  expect((await import("../../src/web/element/index.ts")).SrlView.observedAttributes).toEqual(["tree"]);
});

describe.skipIf(!chromiumPath)("<srl-view>", () => {
  let browser, server, page;
  const show = (result, tree = false) =>
    page.locator("srl-view").evaluate((view, values) => void Object.assign(view, values), { result, tree });
  const focused = () => page.locator(".chip:focus").getAttribute("aria-label");

  beforeAll(async () => {
    [browser, server] = await Promise.all([launch(), serveFolder("dist")]);
    const element = '<srl-view></srl-view><script type="module" src="/lib/element.js"></script>';
    server.files.set("/index.html", `<!doctype html><meta name="color-scheme" content="light dark">${element}`);
    server.files.set(
      "/early.html",
      `${element}<script>document.querySelector("srl-view").result = ${JSON.stringify(RESULT)}</script>`,
    );
    page = await browser.newPage({ viewport: { width: 320, height: 640 } });
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });
  beforeEach(() => page.goto(server.url));

  test("tells a screen reader each frame's spans, roles and scores, and the tree", async () => {
    await show(RESULT, true);
    expect(await page.getByRole("toolbar", { name: "Frame sell.01" }).ariaSnapshot()).toMatch(
      /Ann: agent, ARG0, 90% sure.*sell: sell\.01, 99% sure, predicate.*the boat: theme, ARG1.*today: time, ARGM-TMP/s,
    );
    expect(await page.getByRole("group", { name: "Dependency tree" }).ariaSnapshot()).toMatch(/Ann X dep of hoped/);
  });

  test("is worked by keyboard", async () => {
    await show(RESULT);
    await page.evaluate(() => addEventListener("srl-select", ({ detail }) => (window.selected = detail.argument.role)));
    for (const [key, label] of [
      ["Tab", "hoped:"],
      ["ArrowLeft", "Ann:"],
      ["Tab", "sell:"],
      ["ArrowUp", "Ann:"],
      ["ArrowDown", "sell:"],
      ["End", "today:"],
    ]) {
      await page.keyboard.press(key);
      expect(await focused()).toContain(label);
    }
    await page.keyboard.press("Enter");
    expect(await page.locator(".note").last().textContent()).toMatch(/^ARGM-TMP of sell\.01: time/);
    expect(await page.evaluate(() => window.selected)).toBe("ARGM-TMP");
  });

  test("shows markup as text", async () => {
    const markup = '"><img src=x onerror="window.ran=1">';
    await show(resultOf([markup, markup], [1, markup, [markup, markup, 0, 1]]), true);
    await page.locator(".chip").first().click();
    expect(await page.locator(".words").allTextContents()).toEqual([markup, markup]);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  test("stays within a phone's width", async () => {
    await show(resultOf(["w".repeat(200), "fits", ...Array(40).fill("word")], [1, "fit.01", ["ARG1", "", 0, 1]]), true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test.each(["flex", "grid"])("does not widen a %s parent with a long tree", async (display) => {
    await page.evaluate((display) => void Object.assign(document.body.style, { display }), display);
    await show(resultOf(Array(40).fill("word"), [1, "fit.01"]), true);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect((await page.locator(".tree").boundingBox()).width).toBeGreaterThan(280);
  });

  test("tells of each span that is pressed, and keeps one pressed", async () => {
    await show(RESULT);
    await page.evaluate(() => {
      window.selected = [];
      addEventListener("srl-select", ({ detail }) => selected.push(detail.frame.sense));
    });
    for (const name of ["hoped:", /^sell: .*predicate$/, "hoped:"]) await page.getByRole("button", { name }).click();
    expect(await page.evaluate(() => selected)).toEqual(["hope.01", "sell.01", "hope.01"]);
    expect(await page.getByRole("button", { pressed: true }).count()).toBe(1);
  });

  test("quotes the words around a frame whatever the offsets point into", async () => {
    const result = resultOf(["So", "Ann", "left", "very", "early"], [2, "leave.01"]);
    for (const token of result.sentences[0].tokens)
      Object.assign(token, { start: token.start * 3, end: token.end * 3 });
    await show(result);
    expect(await page.locator(".context").allTextContents()).toEqual(["So Ann", "very early"]);
  });

  test("draws a large result over many tasks, and drops it for the next", async () => {
    const drawn = await page.locator("srl-view").evaluate(async (view, { sentences: [sentence] }) => {
      const count = () => view.shadowRoot.querySelectorAll(".sentence").length;
      view.result = { sentences: Array(5000).fill(sentence) };
      const atOnce = count();
      view.result = { sentences: Array(200).fill(sentence) };
      while (view.shadowRoot.querySelector('[aria-busy="true"]')) await new Promise((resolve) => setTimeout(resolve));
      return { atOnce, inAll: count() };
    }, RESULT);
    expect(drawn.atOnce).toBeLessThan(50);
    expect(drawn.inAll).toBe(200);
    await page.locator(".chip").last().click();
    expect(await page.locator(".note").last().textContent()).toMatch(/when, how long/);
  });

  test.each(["light", "dark"])("has a contrast of 4.5 for every role on a %s page", async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const roles = ["ARG0", "ARG1", "ARG2", "ARG3", "ARGM-TMP", "ARGM-LOC", "ARGM-NEG", "ARGM-MNR"];
    await show(resultOf([...roles, "verb"], [roles.length, "v.01", ...roles.map((role, i) => [role, "", i, i + 1])]));
    const ratios = await page.locator(".chip").evaluateAll((chips, colorScheme) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      const luminance = (...layers) => {
        for (const colour of [colorScheme === "dark" ? "#121212" : "#fff", ...layers]) {
          canvas.fillStyle = colour;
          canvas.fillRect(0, 0, 1, 1);
        }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return chips.map((chip) => {
        const text = luminance(getComputedStyle(chip.querySelector(".caption")).color);
        const ground = luminance(getComputedStyle(chip).backgroundColor);
        return Math.max(text / ground, ground / text);
      });
    }, colorScheme);
    expect(ratios).toHaveLength(roles.length + 1);
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
  });

  test("takes a result that was set before it was defined, and clears on null", async () => {
    await page.goto(`${server.url}/early.html`);
    expect(await page.getByRole("toolbar").count()).toBe(2);
    await show(null);
    expect(await page.getByRole("toolbar").count()).toBe(0);
  });
});
