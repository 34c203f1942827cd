// Networks of one shape that were trained apart make different errors, so the mean of their scores makes fewer.
import type { Network } from "./definition.ts";
import { mean, type Node, nodesOf } from "./nodes.ts";

const SCORES = [
  "tag",
  "lemma",
  "isPredicate",
  "arc",
  "relation",
  "sense",
  "factual",
  "boundary",
  "isHead",
  "role",
  "roleType",
] as const;

/** A pack's name for a parameter of a member, counted from 0. The first member's are those of a lone network. */
export const memberName = (member: number, name: string): string => (member === 0 ? name : `${member}/${name}`);

/** The member's own copy of each node. It reads the same inputs and indices, with its own parameters. */
function copiesFor(member: number, nodes: readonly Node[]): Map<Node, Node> {
  const copies = new Map<Node, Node>();
  for (const node of nodes) {
    const copy = node.op === "input" ? node : { ...node, inputs: node.inputs.map((x) => copies.get(x) as Node) };
    if (copy.op === "lookup") copy.table = { ...copy.table, name: memberName(member, copy.table.name) };
    if (copy.op === "dense" || copy.op === "bilstm" || copy.op === "scale") copy.name = memberName(member, copy.name);
    copies.set(node, copy);
  }
  return copies;
}

/** The network whose every score is the mean of its members'. So all members see one tree and one choice of senses. */
export function committeeOf(first: Network, members = 1): Network {
  if (members === 1) return first;
  const nodes = nodesOf(Object.values(first));
  const others = Array.from({ length: members - 1 }, (_, i) => copiesFor(i + 1, nodes));
  const committee = { ...first };
  for (const name of SCORES) {
    const node = first[name];
    if (node) committee[name] = mean(node, ...others.map((copies) => copies.get(node) as Node));
  }
  return committee;
}
