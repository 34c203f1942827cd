import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { senseAllows } from "../../src/roles/joint/constraints.ts";
import { paperGain, simpleGain } from "../../src/roles/joint/gains.ts";
import { JointSolver } from "../../src/roles/joint/solver.ts";
import { host } from "../../src/runtime/node.ts";

const ROLES = ["ARG0", "ARG1", "ARG2", "ARGM-TMP", "C-ARG1", "R-ARG0", "C-V"];
const total = (choices) => choices.reduce((sum, choice) => sum + choice.gain, 0);

function obeys(taken, constraints) {
  const distinct = (items) => new Set(items).size === items.length;
  if (!distinct(taken.map((c) => c.head))) return false;
  if (!distinct(taken.map((c) => c.role).filter((role) => ["ARG0", "ARG1", "ARG2"].includes(role)))) return false;
  if (constraints === "paper") return true;
  const words = taken.flatMap(({ span = [0, 0] }) => Array.from({ length: span[1] - span[0] }, (_, i) => span[0] + i));
  const isAnchored = (c) => c.role !== "C-ARG1" || taken.some((x) => x.role === "ARG1" && x.head < c.head);
  return distinct(words) && taken.every(isAnchored);
}

function bruteForce(choices, constraints, taken = [], head = 0) {
  if (head === 6) return obeys(taken, constraints) ? total(taken) : 0;
  const ways = [taken, ...choices.filter((c) => c.head === head).map((c) => [...taken, c])];
  return Math.max(...ways.map((way) => bruteForce(choices, constraints, way, head + 1)));
}

const choice = fc
  .tuple(fc.nat(5), fc.constantFrom(...ROLES), fc.integer({ min: -40, max: 100 }), fc.nat(3), fc.nat(2))
  .map(([head, role, gain, left, right]) => ({
    head,
    role,
    gain: gain / 100,
    span: left === 3 ? undefined : [Math.max(0, head - left), head + 1 + right],
  }));

describe("JointSolver", () => {
  for (const constraints of ["paper", "all"]) {
    for (const shortcut of [true, false]) {
      it(`finds the brute-force optimum under ${constraints} constraints, shortcut ${shortcut}`, async () => {
        const solver = new JointSolver(host);
        const property = fc.asyncProperty(fc.array(choice, { maxLength: 16, size: "max" }), async (choices) => {
          const taken = await solver.solve(choices, { shortcut, constraints });
          expect(obeys(taken, constraints)).toBe(true);
          expect(total(taken)).toBeCloseTo(bruteForce(choices, constraints), 6);
        });
        await fc.assert(property, { seed: 7, numRuns: shortcut ? 1500 : 300 });
        expect(solver.stats.solved).toBeGreaterThan(shortcut ? 0 : 50);
        // The paper's constraints are those of a bipartite matching, whose LP is integral.
        expect(solver.stats.branched > 0).toBe(constraints === "all");
        solver.dispose();
      });
    }
  }

  it("leaves HiGHS alone when each word's best choice is feasible", async () => {
    const solver = new JointSolver(host);
    const choices = [
      { head: 2, role: "ARG1", gain: 0.4 },
      { head: 2, role: "ARG0", gain: 0.1 },
      { head: 0, role: "ARG0", gain: 0.5 },
    ];
    expect(await solver.solve(choices)).toEqual([choices[2], choices[0]]);
    expect(solver.stats).toMatchObject({ predicates: 1, solved: 0 });
  });

  it.each([
    [
      "a core role",
      [
        { head: 0, role: "ARG0", gain: 0.5 },
        { head: 0, role: "ARG1", gain: 0.4 },
        { head: 2, role: "ARG0", gain: 0.3 },
      ],
    ],
    [
      "a word",
      [
        { head: 0, role: "ARG0", gain: 0.5, span: [0, 3] },
        { head: 0, role: "ARG0", gain: 0.4, span: [0, 1] },
        { head: 2, role: "ARG1", gain: 0.3, span: [2, 3] },
      ],
    ],
    [
      "what a continuation lacks",
      [
        { head: 0, role: "ARG0", gain: 0.5 },
        { head: 0, role: "ARG1", gain: 0.4 },
        { head: 2, role: "C-ARG1", gain: 0.3 },
      ],
    ],
  ])("leaves HiGHS alone when the one conflict is over %s", async (_, choices) => {
    const solver = new JointSolver(host);
    expect(await solver.solve(choices)).toEqual(choices.slice(1));
    expect(solver.stats.solved).toBe(0);
  });

  it("leaves HiGHS alone when one way out leads to another conflict", async () => {
    const choices = [
      { head: 0, role: "ARG0", gain: 0.6 },
      { head: 2, role: "ARG1", gain: 0.5 },
      { head: 1, role: "ARG0", gain: 0.4 },
      { head: 3, role: "ARG1", gain: 0.3 },
    ];
    const solver = new JointSolver(host);
    expect(await solver.solve(choices)).toEqual(choices.slice(0, 2));
    expect(solver.stats.solved).toBe(0);
  });

  it("takes a loss on a role when its continuation makes up for it", async () => {
    const choices = [
      { head: 0, role: "ARG1", gain: -0.1 },
      { head: 4, role: "C-ARG1", gain: 0.5 },
    ];
    expect(await new JointSolver(host).solve(choices)).toEqual(choices);
  });

  it("answers feasibly when there are more choices than it will optimise", async () => {
    const random = seededRandom(1);
    const choices = Array.from({ length: 2000 }, (_, i) => {
      const head = i % 250;
      return { head, role: ROLES[i % 7], gain: random(), span: [head, head + 1 + Math.floor(random() * 6)] };
    });
    const solver = new JointSolver(host);
    const taken = await solver.solve(choices);
    expect(obeys(taken, "all")).toBe(true);
    expect(taken.length).toBeGreaterThan(30);
    expect(solver.stats.limited).toBe(1);
  });

  it("settles a conflict greedily once the caller's solves are spent", async () => {
    const choices = [
      { head: 0, role: "ARG0", gain: 0.5 },
      { head: 0, role: "ARG1", gain: 0.4 },
      { head: 2, role: "ARG0", gain: 0.3 },
      ...Array.from({ length: 12 }, (_, i) => ({ head: 4 + i, role: "ARG0", gain: 0.2 })),
    ];
    const [solver, effort] = [new JointSolver(host), { solves: 1 }];
    expect(await solver.solve(choices.slice(0, 2), { effort })).toEqual([choices[0]]);
    expect(await solver.solve(choices, { effort })).toEqual(choices.slice(1, 3));
    expect(await solver.solve(choices, { effort })).toEqual([choices[0]]);
    expect(solver.stats).toMatchObject({ solved: 1, limited: 1 });
  });
});

describe("gains", () => {
  const probability = fc.double({ min: 0, max: 1, noNaN: true });
  it("are the differences that the printed objectives give", () => {
    const property = fc.property(probability, fc.tuple(probability, probability), probability, (ai, ac, lambda) => {
      const roles = (v) => ac.reduce((sum, p, j) => sum + v[j] * p + (1 - v[j]) * (1 - p), 0);
      const paper = (u, v) => (1 - ai) * u * lambda + ai * roles(v);
      const simple = (u, v) => (1 - ai) * u + ai * (1 - u) + roles(v);
      expect(paperGain(ai, ac[0], lambda)).toBeCloseTo(paper(0, [1, 0]) - paper(1, [0, 0]), 9);
      expect(simpleGain(ai, ac[0])).toBeCloseTo(simple(0, [1, 0]) - simple(1, [0, 0]), 9);
    });
    fc.assert(property, { seed: 7 });
  });
});

it("allows only the numbered roles that a known sense has", () => {
  const roles = ["ARG0", "R-ARG0", "ARG1", "C-ARG1", "ARG2", "ARGM-TMP", "C-V"];
  expect(roles.filter((role) => senseAllows(["ARG1"], role))).toEqual(["ARG1", "C-ARG1", "ARGM-TMP", "C-V"]);
  expect(roles.filter((role) => senseAllows(undefined, role))).toEqual(roles);
});

it("solves rightly after solves that were killed midway, as at a Worker's CPU limit", async () => {
  const solver = new JointSolver(host);
  const problems = fc.sample(fc.array(choice, { minLength: 12, maxLength: 14 }), { seed: 8, numRuns: 5 });
  const solve = (choices) => solver.solve(choices, { shortcut: false });
  for (const problem of problems) {
    await solve(problem);
    // V8 ends a script that passes its timeout just as it ends a Worker's request: no catch or finally runs.
    const forever = () => runInNewContext("for (;;) solve(problem)", { solve, problem }, { timeout: 20 });
    expect(forever).toThrow(/timed out/);
    for (const choices of problems) expect(total(await solve(choices))).toBeCloseTo(bruteForce(choices, "all"));
  }
});
