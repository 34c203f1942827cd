import { SrlError } from "../base/errors.ts";
import { logError, SettingError } from "./log.ts";

const TITLES = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  413: "Content Too Large",
  415: "Unsupported Media Type",
  429: "Too Many Requests",
  500: "Internal Server Error",
  501: "Not Implemented",
  503: "Service Unavailable",
};
export type ProblemStatus = keyof typeof TITLES;

/** A refusal that has a status of its own. Any other `SrlError` is a 400. */
export class HttpError extends SrlError {
  readonly status: ProblemStatus;
  readonly headers: Record<string, string>;

  constructor(status: ProblemStatus, code: string, detail: string, headers: Record<string, string> = {}) {
    super(code, detail);
    this.status = status;
    this.headers = headers;
  }
}

/** Whether the input is at fault, so that trying again cannot help. A bad model pack is the server's fault. */
export const isInputError = (error: unknown): error is SrlError =>
  error instanceof SrlError && !error.code.startsWith("model_");

/** An RFC 9457 problem. With the type `about:blank` the title is the status's phrase; `code` tells problems apart. */
function problem(status: ProblemStatus, code: string, detail: string, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify({ type: "about:blank", title: TITLES[status], status, code, detail }), {
    status,
    headers: { "content-type": "application/problem+json", ...headers },
  });
}

export function toProblem(error: unknown): Response {
  if (error instanceof HttpError) return problem(error.status, error.code, error.message, error.headers);
  if (isInputError(error)) return problem(400, error.code, error.message);
  logError("request_failed", error);
  if (error instanceof SrlError) return problem(500, error.code, error.message);
  if (error instanceof SettingError) return problem(500, "misconfigured", error.message);
  return problem(500, "internal", "The server failed to answer. Try again");
}

export function noSuchRoute(request: Request): Response {
  return problem(404, "not_found", `There is no route ${new URL(request.url).pathname}. /openapi.json lists them`);
}

export function wrongMethod(request: Request, allowed: string): Response {
  return problem(405, "method_not_allowed", `This route takes ${allowed}, not ${request.method}`, { allow: allowed });
}
