import type { ComponentChildren, VNode } from "preact";

const NO_MODEL = "The model could not be downloaded. Check your connection, and that the server is running.";
const NO_SERVER = "The server cannot be reached. Check your connection, and that it is running.";

/** The library and the server speak to programmers. These say the same to anyone, by the error's code. */
const PLAIN_WORDS: Record<string, string> = {
  unreachable: NO_SERVER,
  unauthorized: "The server needs an API key, and does not know this one.",
  rate_limited: "The server has had too many requests. Wait a few seconds.",
  request_too_large: "That is more text than the server takes at once. Shorten it, or label it in this browser.",
  download_failed:
    "A part of the labeler could not be downloaded. Check your connection, and that the server is running.",
  worker_failed: "The labeler could not start. Check your connection, and that the server is running.",
  wasm_invalid: "The labeler could not start in this browser.",
  model_invalid: NO_MODEL,
  model_damaged: NO_MODEL,
};

function plainWords({ name, code, status = 0 }: Error & { code?: unknown; status?: number }): string | undefined {
  if (name === "TimeoutError") return "No answer came in time. The server may be busy or stopped.";
  if (typeof code === "string" && Object.hasOwn(PLAIN_WORDS, code)) return PLAIN_WORDS[code];
  if (status === 503) return "The server is busy. Try again in a moment.";
  if (status >= 500 || code === "http_error") return "Something went wrong on the server. Try again in a moment.";
  // What fetch throws when an answer breaks off.
  if (name === "TypeError") return "The request could not be made, or its answer broke off.";
  return name === "SyntaxError" ? "The server's answer broke off." : undefined;
}

interface Props {
  error?: Error;
  /** What was being tried, such as "It was not deleted." */
  lead?: string;
  /** Buttons that offer a way on. */
  children?: ComponentChildren;
}

export function Problem({ error, lead, children }: Props): VNode | null {
  if (!error) return null;
  const words = plainWords(error);
  return (
    <div class="problem">
      <div>
        <p role="alert">
          {lead} {words ?? error.message}
        </p>
        {words && error.name !== "TimeoutError" && (
          <details>
            <summary>Details</summary>
            {error.message}
          </details>
        )}
      </div>
      {children}
    </div>
  );
}
