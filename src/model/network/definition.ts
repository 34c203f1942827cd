import { MAX_SENTENCE_WORDS } from "../../base/limits.ts";
import { SPELLING_FEATURES } from "../../syntax/spelling.ts";
import { BOUNDARY_COUNT } from "../model.ts";
import {
  add,
  attend,
  bilstm,
  dense,
  dot,
  dropout,
  gather,
  input,
  join,
  lookup,
  multiply,
  type Node,
  rectify,
  scale,
  split,
  totalWidth,
} from "./nodes.ts";
import { PAIR_FEATURES } from "./pair-features.ts";
import { MAX_SENSE_FEATURES } from "./sense-features.ts";
import { DISTANCE_COUNT, type NetworkShape, ROLE_TYPES } from "./shape.ts";

type Output =
  | "vectors"
  | "states"
  | "tagging"
  | "linking"
  | "tag"
  | "lemma"
  | "isPredicate"
  | "arc"
  | "relation"
  | "sense"
  | "boundary"
  | "isHead"
  | "role"
  | "roleType";

/** The nodes that are written or read from outside. Scores are unnormalised log-probabilities. */
export type Network = Record<Output, Node> & { factual?: Node };

function project<K extends string>(name: string, x: Node, widths: Record<K, number>): Record<K | "all", Node> {
  const all = dense(name, x, totalWidth(widths));
  return { ...split(all, widths), all };
}

/** A pretrained encoder's layers, weighed column by column, summed and narrowed. */
function mixLayers(vectors: Node, { layers, width }: NonNullable<NetworkShape["mix"]>): Node {
  const widths = Object.fromEntries(Array.from({ length: layers }, (_, i) => [i, vectors.width / layers]));
  return dense("narrow", dropout(add(...Object.values(split(scale("mix", vectors), widths))), 0.8), width);
}

/** The states of the last layer, and of the last but one. */
function encode(shape: NetworkShape, vectors: Node): { below: Node; states: Node } {
  const table = { name: "spelling", rows: shape.spellingRows, width: shape.spellingWidth };
  const spellings = lookup("spellings", "words", table, SPELLING_FEATURES);
  let below = dropout(join(shape.mix ? mixLayers(vectors, shape.mix) : vectors, spellings), shape.mix ? 0.3 : 0.7);
  let sum = bilstm("encoder0", below, shape.hidden);
  for (let layer = 1; layer < shape.layers; layer++) {
    below = dropout(sum);
    sum = add(sum, bilstm(`encoder${layer}`, below, shape.hidden));
  }
  return { below, states: dropout(sum) };
}

/**
 * The one definition of the network. Its words are read once. Then each predicate chooses among its candidate senses,
 * and each that takes arguments is a reader, which reads its sentence again as pairs of itself and a word.
 * `vectors` is for a trainer that learns them too.
 */
export function defineNetwork(shape: NetworkShape, vectors = input("vectors", "words", shape.vectorWidth)): Network {
  const { arcWidth, relationWidth, senseWidth, pairWidth } = shape;
  const { below, states } = encode(shape, vectors);
  // Packs store these two layers under the names in quotes.
  const tagging = project("lower", shape.tagsOnTop ? states : below, {
    tag: shape.tags.length,
    lemma: shape.lemmaRules.length,
  });
  const linking = project("upper", states, {
    arcDependent: arcWidth,
    arcHead: arcWidth,
    relationDependent: relationWidth,
    relationHead: relationWidth,
    distance: DISTANCE_COUNT,
    isPredicate: 2,
    argument: pairWidth,
    argumentFactor: pairWidth,
  });

  const dependents = dense("arc", dropout(rectify(linking.arcDependent), 0.7), arcWidth);
  const arc = attend(dependents, dropout(rectify(linking.arcHead), 0.7), linking.distance, MAX_SENTENCE_WORDS);
  const linked = rectify(add(linking.relationDependent, gather("head", "words", linking.relationHead)));
  const relation = dense("relation", dropout(linked, 0.5), shape.relations.length);

  const senseTable = { name: "sense", rows: shape.senseRows, width: senseWidth };
  const state = gather("predicateWord", "predicates", states);
  const own = project("predicate", state, { predicate: pairWidth, factor: pairWidth, senseQuery: senseWidth });
  const query = dropout(add(own.senseQuery, lookup("clauses", "predicates", senseTable, MAX_SENSE_FEATURES)), 0.5);
  const candidates = lookup("candidates", "candidates", senseTable, MAX_SENSE_FEATURES);
  const sense = dot(gather("candidatePredicate", "candidates", query), candidates);
  const factual =
    shape.factualWidth && dense("factual", dropout(rectify(dense("event", state, shape.factualWidth)), 0.5), 2);

  const ofReader = (x: Node): Node => gather("readerPredicate", "readers", x);
  const senses = dense("senseRoles", lookup("senses", "readers", senseTable, MAX_SENSE_FEATURES), pairWidth);
  const [byWord, byReader] = ["pairWord", "pairReader"].map((name) => (x: Node) => gather(name, "pairs", x));
  const joined = add(
    lookup("pairs", "pairs", { name: "pair", rows: shape.pairRows, width: pairWidth }, PAIR_FEATURES),
    byWord(linking.argument),
    byReader(add(ofReader(own.predicate), senses)),
    multiply(byWord(linking.argumentFactor), byReader(ofReader(own.factor))),
  );
  let pairs = dropout(rectify(joined), 0.6);
  for (let layer = 0; layer < shape.roleLayers; layer++) {
    pairs = add(pairs, dropout(bilstm(`roles${layer}`, pairs, pairWidth / 2), 0.6));
  }
  const { boundary, isHead } = project("boundaries", pairs, { boundary: BOUNDARY_COUNT, isHead: 2 });
  // Few words can be heads, so roles are scored apart and for those alone.
  const heads = gather("headPair", "heads", pairs);
  const { role, roleType } = project("roles", heads, { role: shape.roles.length, roleType: ROLE_TYPES.length });

  return {
    vectors,
    states,
    tagging: tagging.all,
    linking: linking.all,
    tag: tagging.tag,
    lemma: tagging.lemma,
    isPredicate: linking.isPredicate,
    arc,
    relation,
    sense,
    boundary,
    isHead,
    role,
    roleType,
    ...(factual && { factual }),
  };
}
