import type { CorpusToken } from "../base/types.ts";

/**
 * Finds the first word at which the heads fail to form a tree. Heads that are given must be in range.
 * A sentence with no heads at all has no tree, and so no fault.
 */
export function findTreeFault(
  tokens: readonly CorpusToken[],
  { manyRoots = false } = {},
): { word: number; cause: string } | undefined {
  if (tokens.every((token) => token.head === undefined)) return undefined;
  const headless = tokens.findIndex((token) => token.head === undefined);
  if (headless >= 0) return { word: headless, cause: "has no head, while other words of its sentence have one" };
  const root = tokens.findIndex((token) => token.head === null);
  const secondRoot = tokens.findIndex((token, i) => token.head === null && i > root);
  if (secondRoot >= 0 && !manyRoots) return { word: secondRoot, cause: "is a second root; a tree has one" };

  const firstReachedFrom = new Int32Array(tokens.length).fill(-1);
  for (let start = 0; start < tokens.length; start++) {
    let word: number | null = start;
    while (word !== null && firstReachedFrom[word] < 0) {
      firstReachedFrom[word] = start;
      word = tokens[word].head ?? null;
    }
    if (word === null || firstReachedFrom[word] !== start) continue;
    const fault = tokens[word].head === word ? "is its own head" : "is in a cycle of heads";
    return { word, cause: root < 0 ? `${fault}, and the sentence has no root` : fault };
  }
  return undefined;
}
