import { expect, test } from "vitest";
import { withoutParticle } from "../../src/roles/candidates.ts";
import { DEFAULT_POLICY, FORMAT_1_POLICY } from "../../src/roles/policy.ts";
import { createLabeler } from "../../src/runtime/node.ts";

const labeler = await createLabeler();

test("a sense's particle is offered no role of its own, except by a pack of format 1", () => {
  const [object, alone, particle, phrase] = [
    { role: "ARG1", span: [2, 3] },
    { role: "ARG2", span: [3, 4] },
    { role: "C-V", span: [3, 4] },
    { role: "ARG2", span: [3, 6] },
  ];
  const all = [object, alone, particle, phrase];
  expect(withoutParticle(all, 1, { particle: 3 }, DEFAULT_POLICY)).toEqual([object, particle, phrase]);
  expect(withoutParticle(all, 1, {}, DEFAULT_POLICY)).toEqual(all);
  expect(withoutParticle(all, 1, { particle: 3 }, FORMAT_1_POLICY)).toEqual(all);
});

test("the particle of a rare phrasal verb continues the verb", async () => {
  const [frame] = (await labeler.label("The kids egged him on.")).sentences[0].frames;
  expect([frame.sense, ...frame.arguments.map(({ role }) => role)]).toEqual(["egg_on.02", "ARG0", "ARG1", "C-V"]);
});

test.each([
  ["A van rear-ended my car.", /^rear_end\./, "rear-end"],
  ["The city fast-tracked the permit.", /^fasttrack\./, "fast-track"],
  ["She tie-dyed a shirt.", /^tiedye\./, "tie-dye"],
  ["He test-drove the truck.", /^drive\./, "test-drive"],
])(
  "a hyphenated verb is one predicate, with the whole word's sense if there is one: %s",
  async (text, sense, lemma) => {
    const [{ frames, triples }] = (await labeler.label({ text, triples: true, predicates: "verbs" })).sentences;
    expect(frames.map((frame) => frame.sense)).toEqual([expect.stringMatching(sense)]);
    expect(triples.map(({ relation, adjuncts }) => [relation.lemma, adjuncts])).toEqual([[lemma, []]]);
  },
);

test.each([1, 2])(
  "a span that runs into the first word of a hyphenated verb ends before it, with its head: %i",
  (head) => {
    const subject = { head, role: "ARG0", span: [0, 3] };
    expect(withoutParticle([subject], 4, { particle: 2 }, DEFAULT_POLICY)).toEqual([
      { ...subject, head: 1, span: [0, 2] },
    ]);
  },
);
