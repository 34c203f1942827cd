import { basename } from "node:path";
import { text } from "node:stream/consumers";
import { SrlError } from "../base/errors.ts";
import { type Client, type Corpus, type CorpusSettings, createClient } from "../client/index.ts";
import { printable } from "../formats/pretty.ts";
import { STDIN } from "../runtime/node/input.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { type InputOptions, openUpload } from "./corpus-input.ts";
import { loadGuide } from "./induce-input.ts";
import { ResultFolder } from "./induce-output.ts";
import { warn } from "./report.ts";

interface Server {
  url: string;
  key?: string;
}

export interface CreationOptions extends Server, InputOptions {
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

async function* received(ask: () => Promise<Response>, name: string): AsyncGenerator<Uint8Array> {
  const { headers, body } = await ask();
  const total = Number(headers.get("content-length")) || undefined;
  try {
    yield* counted(body as AsyncIterable<Uint8Array>, new Progress(`Downloading ${name}`, { total, unit: "bytes" }));
  } catch (cause) {
    throw new SrlError("download_failed", `cannot download ${name}: ${(cause as Error).message}`, { cause });
  }
}

async function download(corpora: Client["corpora"], id: string, folder: string): Promise<void> {
  const out = new ResultFolder(folder);
  const corpus = await follow(corpora, id);
  out.prepare();
  const report = await text(received(() => corpora.report(id), "report.html"));
  await out.write(
    received(() => corpora.clusters(id), "clusters.jsonl"),
    report,
  );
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
  const run = await runOptions(options);
  const { format, chunks, size } = await openUpload(path, options);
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
