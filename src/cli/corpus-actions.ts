import { createWriteStream } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { SrlError } from "../base/errors.ts";
import { type Client, type Corpus, createClient, type UploadFormat } from "../client/index.ts";
import { printable } from "../formats/pretty.ts";
import { UPLOAD_LIMITS } from "../http/limits.ts";
import { formatOf, STDIN } from "../runtime/node/input.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";

interface Server {
  url: string;
  key?: string;
}

function connect({ url, key }: Server): Client["corpora"] {
  if (!/^https?:\/\//i.test(url))
    throw new SrlError("usage", `--url must start with http:// or https://, not "${url}"`);
  if (!key) throw new SrlError("usage", "give your API key in --key or SRL_KEY; `npm start` keeps one in .dev.vars");
  return createClient({ url, key: key.trim() }).corpora;
}

function uploadFormat(path: string): UploadFormat {
  const format = formatOf(path);
  if (format === "text" || format === "conllu" || format === "conll09") return format;
  throw new SrlError("usage", `a server takes text, conllu or conll09, and ${path} is named as ${format}; see --from`);
}

async function openUpload(path: string): Promise<{ chunks: AsyncIterable<Uint8Array>; size?: number }> {
  if (path === STDIN) return { chunks: process.stdin };
  const unreadable = (cause: string): SrlError => new SrlError("file_unreadable", `cannot upload ${path}: ${cause}`);
  const file = await open(path).catch((error) => {
    throw unreadable(error.code === "ENOENT" ? "no such file" : error.message);
  });
  const stats = await file.stat();
  if (!stats.isDirectory() && stats.size <= UPLOAD_LIMITS.bodyBytes) {
    return { chunks: file.createReadStream(), size: stats.isFile() ? stats.size : undefined };
  }
  await file.close();
  throw unreadable(
    stats.isDirectory()
      ? "it is a folder"
      : `it is over ${formatCount(UPLOAD_LIMITS.bodyBytes)} bytes; gzip or split it`,
  );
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

export async function upload(
  path: string,
  options: Server & { from?: UploadFormat; name?: string; wait?: boolean; out?: string },
): Promise<void> {
  const corpora = connect(options);
  const format = options.from ?? uploadFormat(path);
  const { chunks, size } = await openUpload(path);
  // A wrong key or address is better told before the file is sent.
  await corpora.list({ limit: 1 });
  const body = counted(chunks, new Progress("Uploading", { total: size, unit: "bytes" }));
  const name = options.name ?? (path === STDIN ? undefined : basename(path).slice(0, 200));
  const { id } = await corpora.upload(body as unknown as BodyInit, { format, name, length: size });
  console.log(id);
  if (options.out) await download(corpora, id, options.out);
  else if (options.wait) console.error(describe(await follow(corpora, id)));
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
