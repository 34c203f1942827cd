import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export interface StaticServer {
  url: string;
  /** Served in place of the folder's files, by path. */
  files: Map<string, string | Uint8Array>;
  /** Answer in place of the server, by path. */
  handlers: Map<string, RequestListener>;
  /** Sent with every file. */
  headers: Record<string, string>;
  requests: { path: string; bytes: number }[];
  close(): void;
}

/** A plain file host on loopback: no API, no cross-origin isolation, and nothing that the browser's own cache may keep. */
export async function serveFolder(folder: string, { gzip = false } = {}): Promise<StaticServer> {
  const files: StaticServer["files"] = new Map();
  const handlers: StaticServer["handlers"] = new Map();
  const headers: StaticServer["headers"] = {};
  const requests: StaticServer["requests"] = [];
  const packed = new Map<string, Uint8Array>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://host").pathname.replace(/\/$/, "/index.html");
    const handler = handlers.get(path);
    if (handler) return handler(request, response);
    const file = files.get(path) ?? (await readFile(join(folder, path)).catch(() => undefined));
    if (file === undefined) return response.writeHead(404).end();
    const last = /^bytes=0-(\d+)$/.exec(request.headers.range ?? "")?.[1];
    const whole = Buffer.from(file);
    if (gzip && !packed.has(path)) packed.set(path, gzipSync(whole));
    const body = last ? whole.subarray(0, Number(last) + 1) : (packed.get(path) ?? whole);
    requests.push({ path, bytes: body.length });
    response.writeHead(last ? 206 : 200, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "content-length": body.length,
      "cache-control": "no-store",
      "access-control-allow-origin": "*",
      ...headers,
      ...(last ? { "content-range": `bytes 0-${last}/${whole.length}` } : gzip && { "content-encoding": "gzip" }),
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    files,
    handlers,
    headers,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
