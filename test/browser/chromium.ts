import { chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser named by CHROMIUM, or the first on the PATH; `undefined` where there is none. */
export const chromiumPath =
  process.env.CHROMIUM ?? findProgram(NAMES, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");

export const launch = () =>
  chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
