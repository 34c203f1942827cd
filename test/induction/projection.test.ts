import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { project } from "../../src/induction/report/projection.ts";

test("two clouds are laid out apart, and alike whether the curve is fitted or reused", () => {
  const random = seededRandom(3);
  const vectors = Array.from({ length: 40 }, (_, i) =>
    Float32Array.from({ length: 8 }, (_value, axis) => Number(axis === i % 2) + 0.1 * random()),
  );
  const fitted = project(vectors, 100);
  expect(project(vectors, 100)).toEqual(fitted);
  for (const [i, [x, y]] of fitted.entries()) {
    const distances = fitted.map(([u, v], j) => (i === j ? Infinity : Math.hypot(x - u, y - v)));
    expect(distances.indexOf(Math.min(...distances)) % 2).toBe(i % 2);
  }
});
