import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { fitSpace } from "../../training/src/prototypes/space.ts";

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const rowsOf = (data, width) =>
  Array.from({ length: data.length / width }, (_, row) => data.subarray(row * width, (row + 1) * width));

test("the space keeps what parts the classes, and not what is merely large", async () => {
  const random = seededRandom(3);
  const [classes, width, telling] = [60, 48, 12];
  const draw = (size) => size * (random() - 0.5);
  const centres = Array.from({ length: classes }, () => Array.from({ length: telling }, () => draw(2)));
  // Four dimensions are loud and say nothing, and all share an offset.
  const member = (row) =>
    Float32Array.from({ length: width }, (_, i) => 5 + (centres[row][i] ?? 0) + draw(i < 44 ? 0.5 : 8));
  const members = centres.flatMap((_, row) => Array.from({ length: 4 }, () => [row, member(row)]));
  const { projection, centre, means } = await fitSpace(() => members, Array(classes).fill(4), width, 16);

  const prototypes = rowsOf(means, 16);
  for (const prototype of prototypes) expect(dot(prototype, prototype)).toBeCloseTo(1, 4);
  const shareFound = (likeness) =>
    centres.filter((_, row) => {
      const scores = likeness(member(row));
      return scores.indexOf(Math.max(...scores)) === row;
    }).length / classes;
  const inSpace = shareFound((vector) => {
    const place = rowsOf(projection.data, width).map((axis, i) => dot(axis, vector) - centre[i]);
    return prototypes.map((prototype) => dot(prototype, place));
  });
  const asGiven = shareFound((vector) =>
    centres.map((_, row) => -Math.hypot(...vector.map((value, i) => value - members[4 * row][1][i]))),
  );
  expect(inSpace).toBeGreaterThan(0.85);
  expect(asGiven).toBeLessThan(0.3);
});

test("classes of one member each are their own prototypes", async () => {
  const members = [0, 1, 2].map((row) => [row, Float32Array.from({ length: 4 }, (_, i) => Number(i === row))]);
  const [a, b, c] = rowsOf((await fitSpace(() => members, [1, 1, 1], 4, 8)).means, 4);
  expect([dot(a, a), dot(a, b), dot(b, c)]).toEqual([1, -0.5, -0.5].map((value) => expect.closeTo(value, 4)));
});
