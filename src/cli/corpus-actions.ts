import { createWriteStream } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { SrlError } from "../base/errors.ts";
import { type Client, type Corpus, type CorpusSettings, createClient, type UploadFormat } from "../client/index.ts";
import { printable } from "../formats/pretty.ts";
import { UPLOAD_LIMITS } from "../http/limits.ts";
import { documentFormatOf } from "../runtime/node/files.ts";
import { STDIN } from "../runtime/node/input.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { loadGuide } from "./induce-input.ts";
import { warn } from "./report.ts";

interface Server {
  url: string;
  key?: string;
}

export interface CreationOptions extends Server {
  from?: UploadFormat;
  name?: string;
  keep: boolean;
  wait?: boolean;
  out?: string;
  settings: CorpusSettings & { guide?: string };
}

function connect({ url, key }: Server): Client["corpora"] {
  if (!/^https?:\/\//i.test(url))
    throw new SrlError("usage", `--url must start with http:// or https://, not "${url}"`);
  if (!key) throw new SrlError("usage", "give your API key in --key or SRL_KEY; `npm start` prints one");
  return createClient({ url, key: key.trim() }).corpora;
}

function uploadFormat(path: string): UploadFormat {
  const format = documentFormatOf(path);
  if (format !== "csv" && format !== "json") return format;
  const remedy = "Save it as JSON Lines and give --from jsonl, or use srl induce";
  throw new SrlError("usage", `${path} is named as ${format}, which a server does not take. ${remedy}`);
}

const TOO_LARGE = `it is over ${formatCount(UPLOAD_LIMITS.bodyBytes)} bytes; gzip or split it`;

/** A pipe is read to its end to learn its length, and that end must come. */
async function* withinLimit(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > UPLOAD_LIMITS.bodyBytes) throw new SrlError("file_unreadable", `cannot upload the input: ${TOO_LARGE}`);
    yield chunk;
  }
}

async function openUpload(path: string): Promise<{ chunks: AsyncIterable<Uint8Array>; size?: number }> {
  if (path === STDIN) return { chunks: withinLimit(process.stdin) };
  const unreadable = (cause: string): SrlError => new SrlError("file_unreadable", `cannot upload ${path}: ${cause}`);
  const file = await open(path).catch((error) => {
    throw unreadable(error.code === "ENOENT" ? "no such file" : error.message);
  });
  const stats = await file.stat();
  if (!stats.isDirectory() && stats.size <= UPLOAD_LIMITS.bodyBytes) {
    return { chunks: withinLimit(file.createReadStream()), size: stats.isFile() ? stats.size : undefined };
  }
  await file.close();
  throw unreadable(stats.isDirectory() ? "it is a folder" : TOO_LARGE);
}

async function* counted(chunks: AsyncIterable<Uint8Array>, progress: Progress): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  try {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      progress.update(bytes);
      yield chunk;
    }
  } finally {
    progress.finish();
  }
}

async function follow(corpora: Client["corpora"], id: string): Promise<Corpus> {
  const progress = new Progress("Inducing roles", { total: 1 });
  const corpus = await corpora
    .wait(id, { onProgress: (state) => progress.update(state.progress.fraction, describe(state)) })
    .finally(() => progress.finish());
  if (corpus.error) throw new SrlError(corpus.error.code, corpus.error.detail);
  for (const { message } of corpus.warnings ?? []) warn(message);
  return corpus;
}

/** A corpus's words may hold what a terminal would act on. */
const row = (...cells: string[]): string => cells.map(printable).join("\t");

function describe({ status, progress, error, words = 0, verbs = 0 }: Corpus): string {
  if (status === "done") return `${formatCount(words)} words, ${formatCount(verbs)} verbs`;
  if (status === "running") return `${progress.stage} ${progress.done}/${progress.total}`;
  return printable(error?.detail ?? "waiting to start");
}

/** A download that breaks off leaves an earlier file of the name as it was. */
async function save(response: Response, path: string): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  const total = Number(response.headers.get("content-length")) || undefined;
  const progress = new Progress(`Downloading ${basename(path)}`, { total, unit: "bytes" });
  try {
    await pipeline(counted(response.body as AsyncIterable<Uint8Array>, progress), createWriteStream(partial));
    await rename(partial, path);
  } catch (cause) {
    await rm(partial, { force: true });
    throw new SrlError("download_failed", `cannot download ${path}: ${(cause as Error).message}`, { cause });
  }
}

async function download(corpora: Client["corpora"], id: string, folder: string): Promise<void> {
  const corpus = await follow(corpora, id);
  await mkdir(folder, { recursive: true }).catch((cause) => {
    throw new SrlError("download_failed", `cannot make the folder ${folder}: ${cause.code}`, { cause });
  });
  await save(await corpora.clusters(id), join(folder, "clusters.jsonl"));
  await save(await corpora.report(id), join(folder, "report.html"));
  console.error(`${describe(corpus)}: wrote clusters.jsonl and report.html in ${folder}`);
}

async function announce(corpora: Client["corpora"], { id }: Corpus, { out, wait }: CreationOptions): Promise<void> {
  console.log(id);
  if (out) await download(corpora, id, out);
  else if (wait) console.error(describe(await follow(corpora, id)));
}

const runOptions = async ({ name, keep, settings }: CreationOptions) => ({
  name,
  keep,
  settings: { ...settings, guide: await loadGuide(settings.guide) },
});

export async function upload(path: string, options: CreationOptions): Promise<void> {
  const corpora = connect(options);
  const format = options.from ?? uploadFormat(path);
  const run = await runOptions(options);
  const { chunks, size } = await openUpload(path);
  // A wrong key or address is better told before the file is sent.
  await corpora.list({ limit: 1 });
  const body = counted(chunks, new Progress("Uploading", { total: size, unit: "bytes" }));
  run.name ??= path === STDIN ? undefined : basename(path).slice(0, 200);
  await announce(corpora, await corpora.upload(body as unknown as BodyInit, { ...run, format, length: size }), options);
}

export async function rerun(id: string, options: CreationOptions): Promise<void> {
  const corpora = connect(options);
  await announce(corpora, await corpora.rerun(id, await runOptions(options)), options);
}

export async function cancel(ids: string[], options: Server): Promise<void> {
  const corpora = connect(options);
  for (const id of ids) await corpora.cancel(id);
}

export async function status(
  id: string | undefined,
  options: Server & { wait?: boolean; json?: boolean },
): Promise<void> {
  const corpora = connect(options);
  const print = (corpus: Corpus): void =>
    console.log(options.json ? JSON.stringify(corpus) : row(corpus.id, corpus.status, corpus.name, describe(corpus)));
  if (id !== undefined) return print(await (options.wait ? follow(corpora, id) : corpora.get(id)));
  if (options.wait) throw new SrlError("usage", "--wait needs the id of a corpus");
  let cursor: string | undefined;
  do {
    const page = await corpora.list({ cursor });
    page.corpora.forEach(print);
    cursor = page.next ?? undefined;
  } while (cursor);
}

export async function results(id: string, options: Server & { out: string; verb?: string }): Promise<void> {
  const corpora = connect(options);
  if (!options.verb) return download(corpora, id, options.out);
  await follow(corpora, id);
  const [verb] = (await corpora.roles(id, { verb: options.verb })).verbs;
  if (!verb) throw new SrlError("verb_not_found", `the corpus has no verb with the lemma "${options.verb}"`);
  for (const { cluster, name, share, heads } of verb.roles) {
    console.log(row(String(cluster), name, `${Math.round(100 * share)}%`, heads.join(", ")));
  }
}

export async function remove(ids: string[], options: Server): Promise<void> {
  const corpora = connect(options);
  for (const id of ids) await corpora.delete(id);
}
