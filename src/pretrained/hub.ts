import { createWriteStream, existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { SrlError } from "../base/errors.ts";
import type { LabelerOptions } from "../runtime/options.ts";

export type Transfer = Pick<LabelerOptions, "fetch" | "signal" | "onProgress">;

export const ENCODER_FILES = ["config.json", "tokenizer.json", "model.safetensors"] as const;

const HUB_NAME = /^\w[\w.-]*(\/\w[\w.-]*)?$/;
const COMMIT = /^[0-9a-f]{40}$/;

/** The cache that the hub's own clients use, so that a model is on the disk once. */
function cacheFolder(name: string): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env;
  const home = HF_HOME || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "huggingface");
  return join(HF_HUB_CACHE || join(home, "hub"), `models--${name.replace("/", "--")}`);
}

function request(name: string, file: string, { fetch: get = fetch, signal }: Transfer, init: RequestInit) {
  return get(`${process.env.HF_ENDPOINT || "https://huggingface.co"}/${name}/resolve/main/${file}`, {
    ...init,
    signal,
  });
}

async function latestCommit(name: string, transfer: Transfer): Promise<string> {
  const response = await request(name, ENCODER_FILES[0], transfer, { method: "HEAD", redirect: "manual" });
  const commit = response.headers.get("x-repo-commit") ?? "";
  if (!COMMIT.test(commit)) throw new Error(`the hub answered ${response.status}`);
  return commit;
}

/** Carries on from what an interrupted download left. The file has its name only when it is whole. */
async function download(name: string, file: string, path: string, transfer: Transfer): Promise<void> {
  const partial = `${path}.incomplete`;
  writeFileSync(partial, "", { flag: "a" });
  // The last byte is asked for again, so that the range is never empty.
  const kept = Math.max(0, statSync(partial).size - 1);
  const headers = { "accept-encoding": "identity", ...(kept > 0 && { range: `bytes=${kept}-` }) };
  const response = await request(name, file, transfer, { headers });
  if (!response.ok || !response.body) throw new Error(`the hub answered ${response.status} for ${file}`);
  const start = response.status === 206 ? kept : 0;
  const length = Number(response.headers.get("content-length"));
  const total = length > 0 ? start + length : undefined;
  let loaded = start;
  await pipeline(
    response.body,
    async function* (chunks: AsyncIterable<Uint8Array>) {
      for await (const chunk of chunks) {
        loaded += chunk.length;
        if (file.endsWith(".safetensors")) transfer.onProgress?.({ stage: "download", loaded, total });
        yield chunk;
      }
    },
    // Two processes may download at once: each writes the same bytes to the same places.
    createWriteStream(partial, { flags: "r+", start }),
  );
  if (!existsSync(path)) renameSync(partial, path);
}

/** The folder that holds an encoder's files: `name` itself if it is one, else the hub's model of that name, downloaded once. */
export async function encoderFolder(name: string, transfer: Transfer = {}): Promise<string> {
  const missingIn = (folder: string): string[] => ENCODER_FILES.filter((file) => !existsSync(join(folder, file)));
  if (existsSync(name) || !HUB_NAME.test(name)) {
    if (missingIn(name).length === 0) return name;
    throw new SrlError("encoder_missing", `${name} is not an encoder's folder: it lacks ${missingIn(name).join(", ")}`);
  }
  const cache = cacheFolder(name);
  const ref = join(cache, "refs", "main");
  const snapshot = (commit: string): string => join(cache, "snapshots", commit);
  const cached = existsSync(ref) && snapshot(readFileSync(ref, "utf8").trim());
  if (cached && missingIn(cached).length === 0) return cached;
  try {
    if (process.env.HF_HUB_OFFLINE === "1") throw new Error("HF_HUB_OFFLINE is set");
    const commit = await latestCommit(name, transfer);
    const folder = snapshot(commit);
    for (const path of [folder, join(cache, "refs")]) mkdirSync(path, { recursive: true });
    for (const file of missingIn(folder)) await download(name, file, join(folder, file), transfer);
    writeFileSync(ref, commit);
    return folder;
  } catch (error) {
    transfer.signal?.throwIfAborted();
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new SrlError(
      "download_failed",
      `the encoder ${name} could not be downloaded: ${message}. Check its name and the network and run again, which resumes; or put its ${ENCODER_FILES.join(", ")} in a folder and name that with the option \`encoder\` (--encoder)`,
      { cause: error },
    );
  }
}
