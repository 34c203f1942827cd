import type { Templates } from "../../../src/roles/classifiers/templates.ts";
import { templateList } from "../classifiers/features.ts";

/** The candidate itself and the words below it. */
const SEMANTIC = new Set(
  templateList(`Word, Lemma, POS, UPOS, Deprel, Cluster, Suffix, Shape, Marker, Position, FirstWord, FirstPOS, LastWord,
    Length, ChildRelations, LeftChildWord, LeftChildPOS, RightChildWord, RightChildPOS, ChildWordSet, ChildDeprelSet,
    ChildPOSSet`),
);

/** The predicate itself, which both views see. Every atom in neither list is syntactic. */
const SHARED = new Set(
  templateList(`V:, N:, Bias, Partial, PredWord, PredLemma, PredLemmaSense, PredPOS, PredUPOS, PredCluster, CoreRoles,
    TagList, ThematicList, TagSet, ThematicSet`),
);

function project(templates: string[], isSemantic: boolean): string[] {
  const belongs = (atom: string): boolean => SHARED.has(atom) || SEMANTIC.has(atom) === isSemantic;
  const projected = templates.map((template) => template.split(" ").filter(belongs).join(" "));
  return [...new Set(projected)].filter((template) => !/^([VN]:)?$/.test(template));
}

/** The semantic and the syntactic view (section 4.4). A conjunction that spans both gives each view its own part. */
export function viewsOf({ indicators, vectors }: Templates): [semantic: Templates, syntactic: Templates] {
  const view = (isSemantic: boolean): Templates => ({
    indicators: project(indicators, isSemantic),
    vectors: project(vectors, isSemantic).filter((template) => /Word/.test(template)),
  });
  return [view(true), view(false)];
}
