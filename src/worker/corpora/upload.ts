import type { Corpus, UploadFormat } from "../../client/types.ts";
import { bodyChunks } from "../../http/body.ts";
import { UPLOAD_LIMITS } from "../../http/limits.ts";
import { type CorpusFormat, shardLines } from "../../induction/index.ts";
import type { CorpusEnv } from "../env.ts";
import { uploadTasks } from "../jobs/ledger.ts";
import type { TaskOf } from "../jobs/tasks.ts";
import type { Block } from "./draft.ts";
import { CorpusFiles } from "./files.ts";
import { uploadLines } from "./lines.ts";
import { isMarkup, passageRuns, readDocument } from "./markup.ts";
import { retried } from "./retry.ts";
import { unpack } from "./unpack.ts";

/** In characters, for about 15,000 words a step. */
const SHARD_SIZE: Record<CorpusFormat, number> = {
  text: 80_000,
  lines: 80_000,
  jsonl: 200_000,
  conllu: 800_000,
  conll09: 800_000,
};
/** Shards are stored several to a file, which keeps the largest upload within one request's calls to R2 and D1. */
const BLOCK_BYTES = 3 * 1024 * 1024;

/** A shard has at most 25,000 words, and parsing and clustering them takes about as long as labeling 15,000. */
const UNITS_A_SHARD = 75;

const blockOf = (content: Uint8Array[], tasks: TaskOf<"analyse">[], bytes: number): Block => ({
  content,
  tasks: (file) => tasks.map((task) => ({ ...task, shard: [file, task.shard[1], task.shard[2]] })),
  bytes,
  units: UNITS_A_SHARD * tasks.length,
});

/** A request's body, cut into shards as it arrives. `length` is the size that its sender declared. */
export async function* uploadedBlocks(request: Request, format: UploadFormat, length?: number): AsyncGenerator<Block> {
  const encoder = new TextEncoder();
  let [bytes, end] = [0, 0];
  let content: Uint8Array[] = [];
  let tasks: TaskOf<"analyse">[] = [];

  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      yield chunk;
    }
  }

  const chunks = counted(unpack(bodyChunks(request, UPLOAD_LIMITS.bodyBytes, length)));
  if (isMarkup(format)) {
    const text = await readDocument(chunks);
    const document = encoder.encode(text);
    for (const passages of await passageRuns({ text, format })) {
      tasks.push({ kind: "analyse", shard: ["", 0, document.length], passages, firstLine: 1, lines: 1 });
    }
    if (tasks.length > 0) yield blockOf([document], tasks, bytes);
    return;
  }
  const lines = uploadLines(chunks, format);
  for await (const { text, format: _, ...place } of shardLines(lines, format, { size: SHARD_SIZE[format] })) {
    if (end >= BLOCK_BYTES) {
      yield blockOf(content, tasks, bytes);
      [content, tasks, end] = [[], [], 0];
    }
    const shard = encoder.encode(text);
    tasks.push({ kind: "analyse", shard: ["", end, end + shard.length], ...place });
    content.push(shard);
    end += shard.length;
  }
  if (tasks.length > 0) yield blockOf(content, tasks, bytes);
}

/** The upload that a corpus has kept. */
export async function* keptBlocks(env: CorpusEnv, { id, bytes }: Corpus): AsyncGenerator<Block> {
  const files = new CorpusFiles(env.CORPORA, id);
  const all = await retried(() => uploadTasks(env.DB, id));
  for (const file of new Set(all.map(({ shard }) => shard[0]))) {
    const tasks = all.filter(({ shard }) => shard[0] === file);
    const content = await retried(() => files.bytes([file, 0, tasks[tasks.length - 1].shard[2]]));
    yield blockOf([content], tasks, bytes);
  }
}
