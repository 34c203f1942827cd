// Times the built package for bench/labeling.ts. A job comes on standard input and its times, in milliseconds, go out.
// Plain JavaScript, so that no TypeScript loader stands between the clock and the import.
import { readFileSync } from "node:fs";

const job = JSON.parse(readFileSync(0, "utf8"));

function clock() {
  if (!job.cpuTime) return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function timed(work) {
  const start = clock();
  await work();
  return clock() - start;
}

const stageMs = {};
let labeler;
const options = { model: job.model };
if (job.stages) {
  options.onStage = (stage, ms) => {
    stageMs[stage] = (stageMs[stage] ?? 0) + ms;
  };
}
const firstAnswerMs = await timed(async () => {
  const { createLabeler } = await import("edge-srl");
  if (job.onnx) {
    const ort = await import("onnxruntime-web");
    ort.env.wasm.numThreads = 1;
    options.backend = (await import("edge-srl/onnx")).onnxBackend(ort);
  }
  labeler = await createLabeler(options);
  await labeler.label(job.first);
});

async function timeEach(texts) {
  const times = [];
  for (const text of texts) times.push(await timed(() => labeler.label(text)));
  return times;
}

await timeEach(job.warmUp);
const sentenceMs = await timeEach(job.sentences);
for (const stage of Object.keys(stageMs)) stageMs[stage] = 0;
const before = { ...labeler.stats };
const passMs = [];
while (passMs.length < job.passes) passMs.push(await timed(() => timeEach(job.documents)));
const predicates = labeler.stats.predicates - before.predicates;
const solved = labeler.stats.solved - before.solved;
const settledMs = job.passes > 1 ? await timeEach(job.sentences) : undefined;
const name = `${labeler.card.name}${job.onnx ? " on onnxruntime-web" : ""}`;
const peakBytes = 1024 * process.resourceUsage().maxRSS;
process.stdout.write(
  JSON.stringify({ name, firstAnswerMs, sentenceMs, passMs, settledMs, stageMs, predicates, solved, peakBytes }),
);
