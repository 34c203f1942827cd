import { bucket, hashText, mix, NO_ROW } from "../../base/hash.ts";
import { hasPassiveMark } from "../../syntax/clause-voice.ts";
import type { Tree } from "../../syntax/tree.ts";
import { TreeSource } from "../model.ts";
import { distanceBucket } from "./shape.ts";

export const PAIR_FEATURES = 10;

/** Paths longer than this, either way, are too rare to learn one by one. */
const MAX_UP = 3;
const MAX_DOWN = 2;

/** Scratch space for `writePairRows`. */
let state = new Int32Array(0);

/** Bits for what the predicate's own dependents say of its clause: passive, has a subject, has an object. */
export function clauseBits(tree: Tree, predicate: number): number {
  const { children, words } = tree;
  let bits = hasPassiveMark(tree, predicate) ? 1 : 0;
  for (const child of children[predicate]) {
    const { deprel } = words[child];
    if (deprel.startsWith("subj", 1)) bits |= 2;
    if (deprel === "obj" || deprel === "ccomp") bits |= 4;
  }
  return bits;
}

/**
 * Writes, for each word, the rows of the pair table that describe where it stands to the predicate.
 * A word's branch is its highest ancestor off the predicate's way to the root, and its twig the next one down:
 * arguments mostly begin and end at their edges.
 */
export function writePairRows(
  tree: Tree,
  source: TreeSource,
  predicate: number,
  rows: number,
  target: Int32Array,
  start: number,
  stride: number,
): void {
  const { words, relations, tags, markers, first, last } = tree;
  const size = words.length;
  if (state.length < 6 * size) state = new Int32Array(6 * size);
  state.fill(-1, 0, size);
  const ups = 0;
  const downs = size;
  const paths = 2 * size;
  const climbs = 3 * size;
  const branches = 4 * size;
  const twigs = 5 * size;
  const clause = clauseBits(tree, predicate);
  const kind = hashText(words[predicate].upos);

  let path = 0;
  let climb = 0;
  for (let word: number | null = predicate, up = 0; word !== null; word = words[word].head, up++) {
    state[ups + word] = Math.min(up, MAX_UP + 1);
    state[downs + word] = 0;
    state[paths + word] = path;
    state[climbs + word] = climb;
    state[branches + word] = word;
    state[twigs + word] = word;
    path = up < MAX_UP ? mix(path, ~relations[word]) : -1;
    climb = relations[word];
  }

  for (const word of tree.order) {
    if (state[ups + word] < 0) {
      const head = words[word].head as number;
      const down = state[downs + head] + 1;
      state[ups + word] = state[ups + head];
      state[downs + word] = down;
      state[paths + word] = mix(state[paths + head], relations[word]);
      state[climbs + word] = state[climbs + head];
      state[branches + word] = down === 1 ? word : state[branches + head];
      state[twigs + word] = down <= 2 ? word : state[twigs + head];
    }
    const at = start + word * stride;
    for (let i = 1; i < PAIR_FEATURES; i++) target[at + i] = NO_ROW;
    target[at] = bucket(mix(1, distanceBucket(word - predicate)), rows);
    if (source === TreeSource.None) continue;

    const up = state[ups + word];
    const down = Math.min(state[downs + word], MAX_DOWN + 1);
    const branch = state[branches + word];
    const twig = state[twigs + word];
    const side = word < predicate ? 1 : 0;
    const reach = 16 * up + 2 * down + side;
    const edges = (first[branch] === word ? 1 : 0) + (last[branch] === word ? 2 : 0);
    target[at + 1] = bucket(mix(mix(2, source), 4 * reach + edges), rows);
    target[at + 2] = bucket(mix(mix(3, relations[word]), down), rows);
    target[at + 3] = bucket(mix(4, tags[word]), rows);
    if (up > MAX_UP) continue;

    const near = up < MAX_UP ? state[paths + branch] : mix(state[climbs + word], relations[branch]);
    target[at + 4] = bucket(mix(mix(5, near), side), rows);
    target[at + 5] = bucket(mix(mix(6, markers[branch]), up === 0 ? 1 : 0), rows);
    if (down >= 2) {
      const twigEdges = (first[twig] === word ? 1 : 0) + (last[twig] === word ? 2 : 0);
      target[at + 6] = bucket(mix(mix(7, relations[twig]), 2 * twigEdges + (twig < branch ? 1 : 0)), rows);
      if (down === 2 && up <= 1) target[at + 7] = bucket(mix(8, state[paths + word]), rows);
    } else {
      const own = down === 0 ? 0 : relations[word];
      target[at + 6] = bucket(mix(mix(9, state[paths + word]), source), rows);
      target[at + 7] = bucket(mix(mix(mix(10, state[climbs + word]), own), clause), rows);
      target[at + 8] = bucket(mix(mix(mix(11, own), kind), 2 * Math.min(up, 2) + side), rows);
      if (up === 0) target[at + 9] = bucket(mix(mix(mix(12, own), markers[word]), clause & 1), rows);
    }
  }
}
