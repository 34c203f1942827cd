// HiGHS asks for 21 MB at its start, most of it an empty heap, and a Worker has 128 MB in all. Its heap grows on
// demand, so build/highs.wasm is the package's module with a smaller first size, and no other change.
import { join } from "node:path";
import { read, replace, root } from "./output.mjs";

/** The memory section: one memory, of at least this many pages and at most 2 GB. The count is a LEB128 of two bytes. */
const memorySection = (pages) => Buffer.of(5, 7, 1, 1, 0x80 | (pages & 0x7f), pages >> 7, 0x80, 0x80, 2);
const PUBLISHED_PAGES = 324;
/** Its data and its stack take 68. */
const PAGES = 80;

export function buildHighs() {
  const module = read("node_modules/highs/build/highs.wasm");
  const at = module.indexOf(memorySection(PUBLISHED_PAGES));
  if (at < 0) throw new Error("This version of highs declares another memory: update scripts/build/highs.mjs");
  memorySection(PAGES).copy(module, at);
  replace(join(root, "build/highs.wasm"), module);
}
