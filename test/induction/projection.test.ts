import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { MIN_POINTS, project } from "../../src/induction/report/projection.ts";
import { cosine } from "../../src/induction/vectors.ts";
import { loadArg2vec } from "../../src/runtime/node-induction.ts";

const nearest = (items, i, distance, count) =>
  [...items.keys()]
    .filter((j) => j !== i)
    .sort((a, b) => distance(items[i], items[a]) - distance(items[i], items[b]))
    .slice(0, count);
const onMap = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

test("two clouds are laid out apart, and alike each time", () => {
  const random = seededRandom(3);
  const vectors = Array.from({ length: 40 }, (_, i) =>
    Float32Array.from({ length: 8 }, (_value, axis) => Number(axis === i % 2) + 0.1 * random()),
  );
  const places = project(vectors, 100);
  expect(project(vectors, 100)).toEqual(places);
  for (const i of places.keys()) expect(nearest(places, i, onMap, 1)[0] % 2).toBe(i % 2);
});

test("a map of frequent verbs keeps over 40% of their five nearest neighbours, where chance keeps 7%", async () => {
  const model = await loadArg2vec();
  const vectors = [...model.predicates.keys()].slice(0, 70).map((verb) => model.predicateVector(verb));
  const places = project(vectors, 100);
  const kept = vectors.flatMap((_, i) => {
    const neighbours = nearest(vectors, i, (a, b) => -cosine(a, b), 5);
    return nearest(places, i, onMap, 5).filter((j) => neighbours.includes(j));
  });
  expect(kept.length / (5 * vectors.length)).toBeGreaterThan(0.4);
});

test.each([0, 1])("vectors that are all %i still get places of their own on the map", (value) => {
  const places = project(Array(MIN_POINTS).fill(new Float32Array(4).fill(value)), 100);
  expect(new Set(places.map(String)).size).toBe(MIN_POINTS);
  for (const coordinate of places.flat()) expect(coordinate).toSatisfy((x) => x >= 0 && x <= 1000);
});
