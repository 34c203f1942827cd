import { expect, test } from "vitest";
import { withoutParticle } from "../../src/roles/candidates.ts";
import { DEFAULT_POLICY, FORMAT_1_POLICY } from "../../src/roles/policy.ts";
import { createLabeler } from "../../src/runtime/node.ts";

test("a sense's particle is offered no role of its own, except by a pack of format 1", () => {
  const [object, alone, particle, phrase] = [
    { role: "ARG1", span: [2, 3] },
    { role: "ARG2", span: [3, 4] },
    { role: "C-V", span: [3, 4] },
    { role: "ARG2", span: [3, 6] },
  ];
  const all = [object, alone, particle, phrase];
  expect(withoutParticle(all, { particle: 3 }, DEFAULT_POLICY)).toEqual([object, particle, phrase]);
  expect(withoutParticle(all, {}, DEFAULT_POLICY)).toEqual(all);
  expect(withoutParticle(all, { particle: 3 }, FORMAT_1_POLICY)).toEqual(all);
});

test("the particle of a rare phrasal verb continues the verb", async () => {
  const [frame] = (await (await createLabeler()).label("The kids egged him on.")).sentences[0].frames;
  expect([frame.sense, ...frame.arguments.map(({ role }) => role)]).toEqual(["egg_on.02", "ARG0", "ARG1", "C-V"]);
});
