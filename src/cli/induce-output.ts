import { randomUUID } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SrlError } from "../base/errors.ts";

const unwritable = (what: string, cause: unknown): SrlError =>
  new SrlError("file_unwritable", `cannot write ${what}: ${(cause as Error).message}`, { cause });

/** The two files of a result, which are replaced together or not at all. */
export class ResultFolder {
  readonly clusters: string;
  readonly report: string;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.clusters = join(folder, "clusters.jsonl");
    this.report = join(folder, "report.html");
  }

  /** Finds before the work what would make it impossible to save. */
  prepare(): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      accessSync(this.#folder, constants.W_OK);
      for (const path of [this.clusters, this.report]) {
        if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${path} is a folder`);
      }
    } catch (cause) {
      throw unwritable(`to the folder ${this.#folder}`, cause);
    }
  }

  async write(clusters: AsyncIterable<string | Uint8Array>, report: string): Promise<void> {
    // Each run has names of its own, since two may write to one folder.
    const run = join(this.#folder, `.${randomUUID()}`);
    const [newClusters, newReport, oldClusters] = ["clusters", "report", "old"].map((name) => `${run}.${name}.partial`);
    try {
      await writeFile(newClusters, clusters);
      await writeFile(newReport, report);
      if (existsSync(this.clusters)) renameSync(this.clusters, oldClusters);
      try {
        renameSync(newReport, this.report);
      } catch (error) {
        if (existsSync(oldClusters)) renameSync(oldClusters, this.clusters);
        throw error;
      }
      renameSync(newClusters, this.clusters);
      rmSync(oldClusters, { force: true });
    } catch (cause) {
      for (const path of [newClusters, newReport]) rmSync(path, { force: true });
      throw cause instanceof SrlError ? cause : unwritable(`the results to ${this.#folder}`, cause);
    }
  }
}
