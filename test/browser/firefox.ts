import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { findProgram } from "./programs.ts";
import type { StaticServer } from "./static-server.ts";

/** The browser named by FIREFOX, or the first on the PATH; `undefined` where there is none. */
export const firefoxPath =
  process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"], "/Applications/Firefox.app/Contents/MacOS/firefox");

/** With no names and no proxy it reaches only the address that it is given. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.newtabpage.enabled": false,
  "browser.aboutwelcome.enabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
};

const REPORTER = `
  const report = (lines) => fetch("/report", { method: "POST", body: JSON.stringify(lines) });
  addEventListener("error", ({ message }) => report([message]));
  addEventListener("unhandledrejection", ({ reason }) => report([String(reason)]));
  setInterval(() => {
    const senses = document.querySelector("srl-view").shadowRoot?.querySelectorAll('[data-role="V"] .name') ?? [];
    if (senses.length > 0) report([...senses].map((sense) => sense.textContent));
  }, 200);`;

/**
 * The senses that a page's `<srl-view>` comes to show, or its first error. Playwright drives only its own build of
 * Firefox, so the page reports back to the server.
 */
export async function sensesInFirefox(server: StaticServer, html: string): Promise<string[]> {
  const profile = mkdtempSync(join(tmpdir(), "edge-srl-firefox-"));
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  server.files.set("/reporter.js", REPORTER);
  server.files.set("/in-firefox.html", `${html}<script src="/reporter.js"></script>`);
  const args = ["--headless", "--no-remote", "--profile", profile, `${server.url}/in-firefox.html`];
  const firefox = spawn(firefoxPath as string, args, { stdio: "ignore", timeout: 110_000 });
  const ended = once(firefox, "exit");
  try {
    return await new Promise((resolve, reject) => {
      server.handlers.set("/report", async (request, response) => {
        resolve(JSON.parse(await text(request).catch(() => "[]")));
        response.end();
      });
      ended.then(() => reject(new Error("Firefox ended before the page showed a result")), reject);
    });
  } finally {
    firefox.kill();
    await ended;
    rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
