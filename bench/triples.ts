// What triples add to the CPU time of labeling:
//   npx tsx bench/triples.ts [MODEL]

import { triplesOf } from "../src/facts/triples.ts";
import { createLabeler } from "../src/runtime/node.ts";
import { loadWorkload } from "./workload.ts";

/** The first round warms up. */
const ROUNDS = 3;

const { documents, words } = await loadWorkload();
const labeler = await createLabeler({ model: process.argv[2] ?? "default" });

function microseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

for (let round = 1; round <= ROUNDS; round++) {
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
  console.log(`Round ${round}: labeling ${ofLabeling} µs a word, ${count} triples ${ofTriples} µs, or ${share}% more`);
}
