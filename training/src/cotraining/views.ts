import type { Templates } from "../../../src/roles/classifiers/templates.ts";
import { templateList } from "../classifiers/features.ts";

/** The predicate itself, which both views see. */
const PREDICATE = templateList(`V:, N:, Bias, Partial, PredWord, PredLemma, PredLemmaSense, PredPOS, PredUPOS,
  PredCluster, CoreRoles, TagList, ThematicList, TagSet, ThematicSet`);

/** The candidate itself and the words below it. */
const SEMANTIC = templateList(`Word, Lemma, POS, UPOS, Deprel, Cluster, Suffix, Shape, Marker, Position, FirstWord,
  FirstPOS, LastWord, Length, ChildRelations, LeftChildWord, LeftChildPOS, RightChildWord, RightChildPOS, ChildWordSet,
  ChildDeprelSet, ChildPOSSet`);

/**
 * The path, and the words beside and above the candidate. Some atoms are in neither view, since they would show this
 * one the other's: `Distance` and `AncestorPosition` hold the candidate's position, and the sets of the predicate's
 * children hold its word or its preposition.
 */
const SYNTACTIC = templateList(`DeprelPath, POSPath, ShortPath, PathShape, Function, Link, Blocked, SiblingRank, Voice,
  Valency, Subcategorization, PredDeprel, PredMarker, PredParentWord, PredParentPOS, PredChildDeprelSet, AncestorLemma,
  AncestorPOS, AncestorValency, LeftSiblingWord, LeftSiblingPOS, LeftSiblingSlot, RightSiblingWord, RightSiblingSlot,
  WordBefore, WordAfter`);

/** `Slot` is the candidate's function together with its preposition, so each view has `slot`, its own half of that. */
function viewOf({ indicators, vectors }: Templates, atoms: string[], slot: string): Templates {
  const visible = new Set([...PREDICATE, ...atoms]);
  const within = (templates: string[]): string[] => [
    ...new Set(
      templates
        .map((template) => template.replace(/\bSlot\b/, slot))
        .filter((template) => template.split(" ").every((atom) => visible.has(atom))),
    ),
  ];
  return { indicators: within(indicators), vectors: within(vectors) };
}

/** The two views of section 4.4. A conjunction that spans both is in neither, and only the final classifier has it. */
export const viewsOf = (templates: Templates): [semantic: Templates, syntactic: Templates] => [
  viewOf(templates, SEMANTIC, "Deprel Marker"),
  viewOf(templates, SYNTACTIC, "Function"),
];
