import type { Token } from "../../base/types.ts";
import { create } from "../dom.ts";

interface Arc {
  dependent: number;
  left: number;
  right: number;
  level: number;
}

/** Gives each arc the lowest level that clears the shorter arcs under it. */
function stackArcs(tokens: Token[]): Arc[] {
  const arcs = tokens.flatMap(({ head }, dependent) =>
    head === null ? [] : [{ dependent, left: Math.min(head, dependent), right: Math.max(head, dependent), level: 0 }],
  );
  const heights = new Uint16Array(tokens.length);
  for (const arc of arcs.sort((a, b) => a.right - a.left - (b.right - b.left))) {
    arc.level = heights.subarray(arc.left, arc.right).reduce((a, b) => Math.max(a, b), 0) + 1;
    heights.fill(arc.level, arc.left, arc.right);
  }
  return arcs;
}

/** The dependency tree as arcs over the words. A word takes two grid columns, so that arcs end at its middle. */
export function drawTree(tokens: Token[]): HTMLElement {
  const arcs = stackArcs(tokens);
  const wordRow = arcs.reduce((highest, arc) => Math.max(highest, arc.level), 0) + 1;
  const grid = create("div", { class: "tree-grid", role: "list" });
  for (const { dependent, left, right, level } of arcs) {
    const attributes = { class: `arc ${dependent === left ? "leftward" : "rightward"}`, "aria-hidden": "true" };
    const arc = create("span", attributes, create("span", {}, tokens[dependent].deprel));
    arc.style.gridArea = `${wordRow - level} / ${2 * left + 2} / ${wordRow} / ${2 * right + 2}`;
    grid.append(arc);
  }
  for (const [i, { text, upos, head, deprel }] of tokens.entries()) {
    const word = create("span", { class: head === null ? "word root" : "word", role: "listitem" }, [
      create("span", {}, text),
      create("span", { class: "tag" }, upos),
      create("span", { class: "spoken" }, head === null ? "root" : `${deprel} of ${tokens[head].text}`),
    ]);
    word.style.gridArea = `${wordRow} / ${2 * i + 1} / auto / span 2`;
    grid.append(word);
  }
  const attributes = { class: "tree", part: "tree", role: "group", "aria-label": "Dependency tree", tabindex: "0" };
  return create("div", attributes, grid);
}
