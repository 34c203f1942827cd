import type { LabelRequest } from "../../../base/types.ts";

export const REQUEST_FILE = "request.json";

/** Some shells read no more than 4,096 bytes of a pasted line. */
const MAX_INLINE_BYTES = 4000;

/** Inside single quotes a POSIX shell reads everything but a single quote as it stands. */
const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

export interface CurlOptions {
  key?: string;
  /** Names the key by a variable, so that the command is safe to share. */
  hidesKey?: boolean;
}

/** The command that sends a request. A long one is read from `REQUEST_FILE`, which is to hold `file`. */
export function curlCommand(
  origin: string,
  request: LabelRequest,
  { key, hidesKey }: CurlOptions,
): { command: string; file?: string } {
  const json = JSON.stringify(request);
  const fits = new Blob([quote(json)]).size <= MAX_INLINE_BYTES;
  const authorization = hidesKey ? '"Authorization: Bearer $SRL_KEY"' : quote(`Authorization: Bearer ${key}`);
  const command = [
    `curl ${quote(`${origin}/v1/label`)}`,
    ...(key ? [`-H ${authorization}`] : []),
    "-H 'Content-Type: application/json'",
    `-d ${fits ? quote(json) : `@${REQUEST_FILE}`}`,
  ].join(" \\\n  ");
  return { command, file: fits ? undefined : json };
}
