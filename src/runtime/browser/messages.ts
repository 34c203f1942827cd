import { SrlError } from "../../base/errors.ts";
import type { LabelRequest } from "../../base/types.ts";
import type { WasmUrls } from "./host.ts";

/** What the page asks of the Web Worker. */
export type Task =
  | { method: "open"; bytes: Uint8Array; source?: string; wasmUrls: WasmUrls; markupUrl: string }
  | { method: "label" | "parse"; request: string | LabelRequest };

export type Call = { id: number } & (Task | { method: "abort" });

/** Structured cloning drops an error's own fields, so it travels as plain data. */
export interface Failure {
  message: string;
  code?: string;
}

export type Reply = { id: number; value: unknown } | { id: number; failure: Failure };

export const toFailure = (error: unknown): Failure => ({
  message: error instanceof Error ? error.message : String(error),
  code: error instanceof SrlError ? error.code : undefined,
});

export const fromFailure = ({ code, message }: Failure): Error =>
  code === undefined ? new Error(message) : new SrlError(code, message);
