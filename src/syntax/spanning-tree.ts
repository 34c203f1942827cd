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

function bestHeads(scores: ArrayLike<number>, size: number): number[] {
  const heads: number[] = [];
  for (let row = 0; row < size * size; row += size) {
    let best = 0;
    for (let head = 1; head < size; head++) if (scores[row + head] > scores[row + best]) best = head;
    heads.push(best);
  }
  return heads;
}

/** Chu-Liu and Edmonds: contracts a cycle of best heads into one node, solves the rest, and opens the cycle again. */
function arborescence(scores: ArrayLike<number>, size: number): number[] {
  const heads = bestHeads(scores, size);
  const cycle = findCycle(heads);
  if (!cycle) return heads;
  const members = new Set(cycle);
  const outside = [...heads.keys()].filter((node) => !members.has(node));
  const merged = outside.length;
  const smaller = new Float64Array((merged + 1) ** 2).fill(-Infinity);
  const exits: number[] = [];
  const entries: number[] = [];
  const offer = (cell: number, score: number): boolean => {
    if (score <= smaller[cell]) return false;
    smaller[cell] = score;
    return true;
  };
  for (let i = 0; i < merged; i++) {
    for (let j = 0; j < merged; j++) smaller[i * (merged + 1) + j] = scores[outside[i] * size + outside[j]];
  }
  for (const member of cycle) {
    const kept = scores[member * size + heads[member]];
    outside.forEach((node, i) => {
      if (offer(i * (merged + 1) + merged, scores[node * size + member])) exits[i] = member;
      if (offer(merged * (merged + 1) + i, scores[member * size + node] - kept)) entries[i] = member;
    });
    if (offer(merged * (merged + 1) + merged, scores[member * size + member] - kept)) entries[merged] = member;
  }
  const solved = arborescence(smaller, merged + 1);
  outside.forEach((node, i) => {
    heads[node] = solved[i] === merged ? exits[i] : outside[solved[i]];
  });
  const entry = entries[solved[merged]];
  heads[entry] = solved[merged] === merged ? entry : outside[solved[merged]];
  return heads;
}

/**
 * The best tree with exactly one root. `scores[word * size + head]` scores an arc, and the diagonal
 * scores a word as the root, which is its own head in the result too.
 */
export function bestTree(scores: ArrayLike<number>, size: number): number[] {
  // With the penalty every word is contracted, and without it only the few in cycles.
  const free = arborescence(scores, size);
  if (free.filter((head, word) => head === word).length === 1) return free;
  const penalized = Float64Array.from(scores);
  for (let word = 0; word < size; word++) penalized[word * size + word] -= ROOT_PENALTY;
  return arborescence(penalized, size);
}
