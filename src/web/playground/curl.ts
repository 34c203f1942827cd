import type { LabelRequest } from "../../base/types.ts";

/** Inside single quotes a POSIX shell reads everything but a single quote as it stands. */
const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The command that sends a request. It names the key by a variable, so that it is safe to share. */
export function curlCommand(origin: string, request: LabelRequest, needsKey: boolean): string {
  return [
    `curl ${quote(`${origin}/v1/label`)}`,
    ...(needsKey ? ['-H "Authorization: Bearer $SRL_KEY"'] : []),
    "-H 'Content-Type: application/json'",
    `-d ${quote(JSON.stringify(request))}`,
  ].join(" \\\n  ");
}
