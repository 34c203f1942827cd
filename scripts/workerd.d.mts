import type { WorkerOptions } from "miniflare";

export const root: string;
export const wrangler: typeof import("wrangler");
export function workerOptions(main?: string): Promise<{
  script: WorkerOptions;
  storage: Partial<WorkerOptions>;
  assets: WorkerOptions["assets"];
  vars: Record<string, unknown>;
  devVars: Record<string, unknown>;
}>;
