// What triples add to the CPU time of labeling:
//   npm run build && npx tsx bench/triples.ts [MODEL]

import { loadWorkload } from "./workload.ts";

// The built library, since tsx adds work to every closure of the source.
const built = new URL("../dist/lib/node.js", import.meta.url).href;
const { createLabeler, triplesOf }: typeof import("../src/index.ts") = await import(built);

/** The compiler takes about 100,000 words to settle on the code of triples. */
const WARM_UP_PASSES = 6;

const { documents, words } = await loadWorkload();
const labeler = await createLabeler({ model: process.argv[2] ?? "default" });

function microseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

for (const text of documents) {
  const { sentences } = await labeler.label(text);
  for (let pass = 0; pass < WARM_UP_PASSES; pass++) for (const sentence of sentences) triplesOf(sentence);
}

let [labeling, triples, count] = [0, 0, 0];
for (const text of documents) {
  const start = microseconds();
  const { sentences } = await labeler.label(text);
  const labeled = microseconds();
  for (const sentence of sentences) count += triplesOf(sentence).length;
  labeling += labeled - start;
  triples += microseconds() - labeled;
}
const [ofLabeling, ofTriples] = [labeling, triples].map((time) => (time / words).toFixed(1));
const share = ((100 * triples) / labeling).toFixed(1);
console.log(`Labeling takes ${ofLabeling} µs a word. Its ${count} triples take ${ofTriples} µs, or ${share}% more.`);
