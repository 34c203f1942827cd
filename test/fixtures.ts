import { fileURLToPath } from "node:url";

/** A pack of format 1, trained on the toy corpus by release 0.1.0. It and its answers are frozen: never make them again. */
export const FORMAT_1 = fileURLToPath(new URL("fixtures/pack-1/shop.pack", import.meta.url));
