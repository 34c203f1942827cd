// Builds dist/. Name steps to run only those, as in `node scripts/build.mjs playground`; WASM is always brought up to date.
import { buildLibrary } from "./build/library.mjs";
import { buildPlayground } from "./build/playground.mjs";
import { buildTypes } from "./build/types.mjs";

const STEPS = { library: buildLibrary, playground: buildPlayground, types: buildTypes };

const named = process.argv.splice(2);
const unknown = named.find((name) => !Object.hasOwn(STEPS, name));
if (unknown) {
  console.error(`There is no build step "${unknown}". The steps are ${Object.keys(STEPS).join(", ")}.`);
  process.exit(2);
}

await import("./build-wasm.mjs");
for (const name of named.length > 0 ? named : Object.keys(STEPS)) {
  try {
    await STEPS[name]();
  } catch (error) {
    // esbuild has already printed its own errors.
    console.error(`The ${name} did not build${error.errors ? "." : `: ${error.message}`}`);
    process.exitCode = 1;
  }
}
