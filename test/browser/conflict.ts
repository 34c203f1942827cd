import { CONFLICT } from "../../bench/worker-requests.ts";

/** A request for which `labeler`, in Node, needs HiGHS, and its answer. */
export async function conflictFor(labeler) {
  const solved = labeler.stats.solved;
  const expected = await labeler.label(CONFLICT);
  if (labeler.stats.solved === solved) throw new Error("This model labels the text without HiGHS: add a harder one");
  return { request: CONFLICT, expected };
}
