import { mapPacked } from "../base/packed.ts";

/** More than any difference between two trees' scores, so that a second root never pays. */
const ROOT_PENALTY = 1e7;

/** The nodes of one cycle among `heads`, where the root is its own head. */
function findCycle(heads: number[]): number[] | undefined {
  const visitedBy = new Int32Array(heads.length).fill(-1);
  for (let start = 0; start < heads.length; start++) {
    let node = start;
    while (visitedBy[node] < 0) {
      visitedBy[node] = start;
      node = heads[node];
    }
    if (visitedBy[node] !== start || heads[node] === node) continue;
    const cycle = [node];
    for (let next = heads[node]; next !== node; next = heads[next]) cycle.push(next);
    return cycle;
  }
  return undefined;
}

function bestHead(scores: Float64Array, size: number, node: number): number {
  const row = node * size;
  let best = 0;
  for (let head = 1; head < size; head++) if (scores[row + head] > scores[row + best]) best = head;
  return best;
}

/** Nodes that have been made one. The first stands for them all. */
interface Contraction {
  cycle: number[];
  /** Each member's arc within the cycle. */
  kept: number[];
  /** The node that each word was part of until then. */
  nodes: number[];
}

/** Gives the cycle's first node the best arcs of all its members. `arcs` says which of the words' arcs each score is of. */
function contract(scores: Float64Array, arcs: Int32Array, heads: number[], cycle: number[]): void {
  const size = heads.length;
  const merged = cycle[0];
  const offer = (to: number, from: number): void => {
    if (scores[from] <= scores[to]) return;
    scores[to] = scores[from];
    arcs[to] = arcs[from];
  };
  for (const member of cycle) {
    const row = member * size;
    // An arc that leaves the cycle takes the place of its member's arc within it.
    const within = scores[row + heads[member]];
    for (let head = 0; head < size; head++) scores[row + head] -= within;
    offer(merged * size + merged, row + member);
    for (const other of cycle) if (other !== merged || member !== merged) scores[row + other] = -Infinity;
    for (let head = 0; head < size; head++) offer(merged * size + head, row + head);
  }
  for (let node = 0; node < size; node++) {
    if (node === merged) continue;
    for (let i = 1; i < cycle.length; i++) {
      offer(node * size + merged, node * size + cycle[i]);
      scores[node * size + cycle[i]] = -Infinity;
    }
    if (cycle.includes(heads[node])) heads[node] = merged;
  }
  heads[merged] = bestHead(scores, size, merged);
}

/** Chu-Liu and Edmonds: contracts cycles of best heads until there is none, and opens them again. Its time is size². */
function withoutCycles(scores: Float64Array, heads: number[]): number[] {
  const size = heads.length;
  const arcs = new Int32Array(size * size);
  for (let arc = 0; arc < arcs.length; arc++) arcs[arc] = arc;
  const arcOf = (node: number): number => arcs[node * size + heads[node]];
  const contractions: Contraction[] = [];
  const nodes = mapPacked(heads, (_, word) => word);
  for (let cycle = findCycle(heads); cycle; cycle = findCycle(heads)) {
    contractions.push({ cycle, kept: mapPacked(cycle, arcOf), nodes: nodes.slice() });
    contract(scores, arcs, heads, cycle);
    for (let word = 0; word < size; word++) if (cycle.includes(nodes[word])) nodes[word] = cycle[0];
  }
  const chosen = mapPacked(heads, (_, node) => arcOf(node));
  for (const { cycle, kept, nodes } of contractions.reverse()) {
    const leaving = chosen[cycle[0]];
    for (let i = 0; i < cycle.length; i++) chosen[cycle[i]] = kept[i];
    chosen[nodes[Math.floor(leaving / size)]] = leaving;
  }
  return mapPacked(chosen, (arc) => arc % size);
}

/** The best tree with any number of roots. It writes over the scores. */
function arborescence(scores: Float64Array, size: number): number[] {
  const heads: number[] = [];
  for (let word = 0; word < size; word++) heads.push(bestHead(scores, size, word));
  return findCycle(heads) ? withoutCycles(scores, heads) : heads;
}

/**
 * The best tree with exactly one root. `scores[word * size + head]` scores an arc, and the diagonal
 * scores a word as the root, which is its own head in the result too.
 */
export function bestTree(scores: ArrayLike<number>, size: number): number[] {
  // With the penalty every word is contracted, and without it only the few in cycles.
  const free = arborescence(new Float64Array(scores), size);
  if (free.filter((head, word) => head === word).length === 1) return free;
  const penalized = new Float64Array(scores);
  for (let word = 0; word < size; word++) penalized[word * size + word] -= ROOT_PENALTY;
  return arborescence(penalized, size);
}
