/** Run-on sentences, so that any model finds rival roles in some of them. */
const TEXT = [
  "He gave her the book the pen the cup and she told him that it was sold.",
  "Ann Bob the dog the cat sent them us the bill the note the key yesterday today.",
  "They we you made him her it the boss the chief say ask tell what who why.",
].join(" ");

export const CONFLICT = { text: TEXT, lambda: 0 };

/** A request for which `labeler`, in Node, needs HiGHS, and its answer. */
export async function conflictFor(labeler) {
  const solved = labeler.stats.solved;
  const expected = await labeler.label(CONFLICT);
  if (labeler.stats.solved === solved) throw new Error("This model labels the text without HiGHS: add a harder one");
  return { request: CONFLICT, expected };
}
