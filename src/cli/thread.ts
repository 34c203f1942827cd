// The entry of a thread of the pool.
import { workerData } from "piscina";
import type { Labeler, LabelRequest } from "../base/types.ts";
import { labelBatch, type Outcome } from "./batch.ts";
import { loadLabeler } from "./model.ts";

let labeler: Promise<Labeler> | undefined;

export default async function label(requests: LabelRequest[]): Promise<Outcome[]> {
  labeler ??= loadLabeler({ ...workerData, quiet: true });
  return labelBatch(await labeler, requests);
}
