import { describe, expect, it } from "vitest";
import { EXTENDED_FEATURES } from "../../training/src/classifiers/features.ts";
import { paperFeatures } from "../../training/src/classifiers/paper-features.ts";
import {
  coTrain,
  equalBalance,
  PAPER_OPTIONS,
  ratioBalance,
  selectClass,
} from "../../training/src/cotraining/algorithm.ts";
import { countFrame } from "../../training/src/cotraining/scoring.ts";
import { viewsOf } from "../../training/src/cotraining/views.ts";
import { randomisationTest } from "../../training/src/counts.ts";

describe("selection", () => {
  it.each([
    [0.9, 0.4, 1, undefined],
    [0.4, 0.9, 1, undefined],
    [0.9, 0.9, undefined, 1],
    [0.9, 0.6, undefined, undefined],
    [0.9, 0.2, undefined, undefined],
    [0.7, 0.4, undefined, undefined],
  ])("of scores %f and %f", (a, b, byDisagreement, byAgreement) => {
    expect(selectClass([0, a], [0, b], PAPER_OPTIONS)).toBe(byDisagreement);
    expect(selectClass([0, a], [0, b], { ...PAPER_OPTIONS, selection: "agreement" })).toBe(byAgreement);
  });
});

describe("balance", () => {
  const admit = (balance, labels) => labels.flatMap((label) => balance({ instance: null, label })).map((x) => x.label);

  it("adds as many arguments as non-arguments", () => {
    expect(admit(equalBalance(), [1, 1, 1, 0, 1, 0]).sort()).toEqual([0, 0, 1, 1]);
  });

  it("stops a main role when its ratio to the rest has doubled, and no other role", () => {
    expect(admit(ratioBalance([10, 20], [0]), Array(50).fill(0))).toHaveLength(10);
    expect(admit(ratioBalance([10, 20], [0]), Array(50).fill(1))).toHaveLength(50);
  });
});

describe("coTrain", () => {
  async function run(unlabeled, scoreOf) {
    const sizes = [];
    const scored = [];
    const trainViews = async ({ length }) => {
      sizes.push(length);
      return (instance) => {
        scored.push(instance);
        return [[0.9], [scoreOf(instance, length)]];
      };
    };
    const added = await coTrain({ labeledCount: 6, unlabeled, balance: (x) => [x], trainViews }, PAPER_OPTIONS);
    return { added: added.map(({ instance }) => instance), sizes, scored };
  }
  const numbers = [...Array(16).keys()];

  it("trains the views again after every k instances, and looks at each instance once", async () => {
    const { added, sizes, scored } = await run(numbers, (n) => (n % 2 ? 0.9 : 0.4));
    expect(added).toEqual([0, 2, 4, 6, 8, 10, 12, 14]);
    expect(sizes).toEqual([0, 3, 6]);
    expect(scored).toEqual(numbers);
  });

  it("ends when the new views select nothing", async () => {
    expect(await run(numbers, (_, size) => (size ? 0.9 : 0.4))).toMatchObject({ added: [0, 1, 2], sizes: [0, 3] });
  });
});

it("divides the features as Table 1 does", () => {
  const [semantic, syntactic] = viewsOf(paperFeatures("identification", true));
  expect(semantic.indicators).toEqual(expect.arrayContaining(["V: Word", "N: Word", "V: Deprel", "N: ChildWordSet"]));
  expect(syntactic.indicators).toEqual(
    expect.arrayContaining(["N: POSPath", "V: RightSiblingWord", "V: PredParentWord"]),
  );
  for (const view of [semantic, syntactic]) expect(view.indicators).toContain("V: PredLemmaSense");
  expect(semantic.indicators.join()).not.toMatch(/Path|Sibling|Parent/);
  expect(syntactic.indicators.join()).not.toMatch(/ Word|Child|Position/);
  expect(semantic.vectors).toEqual(["V: Word", "N: Word", "N: ChildWordSet", "N: RightChildWord"]);
  expect(syntactic.vectors).toEqual(["V: RightSiblingWord", "V: PredParentWord"]);
});

it.each(["identification", "classification"])("lets the views of %s share only the predicate itself", (task) => {
  for (const templates of [paperFeatures(task, true), EXTENDED_FEATURES[task]]) {
    const [semantic, syntactic] = viewsOf(templates).map(({ indicators, vectors }) =>
      [...indicators, ...vectors].flatMap((template) => template.split(" ")),
    );
    const predicate =
      /^([VN]:|Bias|Partial|Pred(Word|Lemma|LemmaSense|U?POS|Cluster)|CoreRoles|(Tag|Thematic)(List|Set))$/;
    expect(semantic.filter((atom) => syntactic.includes(atom) && !predicate.test(atom))).toEqual([]);
    // These hold the candidate's word, preposition or position under another name.
    expect(syntactic.filter((atom) => /^(Slot|Distance|AncestorPosition|PredChild(Word|Slot)Set)$/.test(atom))).toEqual(
      [],
    );
  }
});

describe("scoring", () => {
  it("matches a gold head exactly, and a gold span by any one head inside it", () => {
    const found = [2, 3].map((head) => ({ role: "ARG1", head }));
    const count = (argument) =>
      countFrame({ sense: "buy.01", arguments: [{ role: "ARG1", ...argument }] }, "buy.01", found);
    expect(count({ span: [2, 5] })).toEqual({ gold: 2, found: 3, right: 2 });
    expect(count({ span: [2, 5], head: 4 }).right).toBe(1);
  });

  it("gives the sign test's p-value where every sentence differs alike", () => {
    const system = (right) => Array(5).fill({ gold: 2, found: 2, right });
    expect(randomisationTest(system(1), system(2), 1)).toBeCloseTo(2 / 2 ** 5, 1.7);
    expect(randomisationTest(system(1), system(1), 1)).toBe(1);
  });
});
