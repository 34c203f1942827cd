// The features that packs are trained with: the paper's, grown for Universal Dependencies. layout.ts defines the atoms.
import type { ClassifierName } from "../../../src/roles/classifiers/linear-model.ts";
import type { Templates } from "../../../src/roles/classifiers/templates.ts";

export type FeatureSet = Record<ClassifierName, Templates>;

/** Splits a list of templates written with commas between them. */
export const templateList = (list: string): string[] => list.split(",").map((template) => template.trim());

/** `atoms` joined to each of a list of templates. */
export const joined = (atoms: string, list: string): string[] => templateList(list).map((first) => `${first} ${atoms}`);

const predicate: Templates = {
  indicators: [
    ...templateList(`Bias, Partial, PredWord, PredLemma, PredPOS, PredDeprel, PredParentWord, PredChildDeprelSet,
      PredChildWordSet, PredPOS PredDeprel PredParentPOS, SenseCount PredPOS PredDeprel, Partial PredUPOS`),
    ...joined(
      "PredUPOS",
      `PredLemma, PredSuffix, PredCluster, PredShape, SenseCount, PredChildSlotSet, PredParentLemma`,
    ),
    ...joined("PredLemma", `PredPOS, PredDeprel, PredChildSlotSet, PredNextWord, PredPreviousWord, PredParentLemma`),
  ],
  vectors: ["PredWord"],
};

const sense: Templates = {
  indicators: [
    ...templateList(`SenseRank SenseCount, SenseNumber PredUPOS, SenseNumber PredDeprel, SenseParticle,
      SenseParticle PredUPOS, SenseIsLemma PredUPOS, SenseIsLemma SenseRank, Partial SenseRank, Partial SenseNumber,
      SenseNumber ObjectLemma, SenseNumber ObjectCluster, SenseNumber Valency, CoreRoles Valency,
      PredChildSlotSet TagList, PredChildSlotSet ThematicList, ThematicList Valency, ThematicList ObjectCluster,
      ThematicList SubjectCluster, TagSet Valency`),
    ...joined(
      "PredLemmaSense",
      `Bias, Partial, PredWord, PredLemma, PredPOS, PredUPOS, PredDeprel, PredParticle, SenseParticle, PredParentLemma,
      PredParentPOS, PredNextWord, PredPreviousWord, PredNextPOS, Voice, Valency, Subcategorization, SubjectLemma,
      SubjectCluster, ObjectLemma, ObjectCluster, ComplementPOS, PredChildDeprelSet, PredChildWordSet,
      PredChildSlotSet, PredChildClusterSet, ContextSet, PredLemma PredUPOS, PredDeprel PredParentPOS`,
    ),
  ],
  vectors: [],
};

const identification: Templates = {
  indicators: [
    ...templateList(`Bias, Word, POS, Deprel, POSPath, PredLemmaSense, Partial Slot, Partial PathShape,
      Link Blocked, Link PredPOS Voice, Link PredLemma, Link AncestorLemma, Link Deprel Slot, Link PredMarker PredUPOS,
      PathShape Distance PredUPOS, PathShape Deprel Blocked AncestorPosition, PathShape Lemma PredUPOS,
      PathShape Slot PredUPOS, PathShape PredLemma, PathShape UPOS PredUPOS Position, PathShape Slot PredLemmaSense,
      PathShape Slot TagList, PathShape Slot PredCluster, PathShape Slot Valency CoreRoles, PathShape Lemma PredLemma,
      AncestorLemma PredLemma PathShape, AncestorLemma Link PredUPOS Slot, ChildWordSet PathShape Deprel,
      ChildDeprelSet PathShape Deprel, PredChildDeprelSet PathShape Slot, TagSet PathShape Slot`),
    ...joined(
      "DeprelPath",
      `Bias, Position, PredPOS, PredLemma, Lemma, POS, Marker, Blocked, AncestorLemma, AncestorValency, Distance,
      Blocked AncestorPosition, PredUPOS UPOS, PredMarker Voice, PredUPOS Marker, PredParentWord, WordBefore,
      WordAfter, RightSiblingWord`,
    ),
    ...joined(
      "ShortPath",
      `Bias, Blocked PredUPOS, Blocked AncestorPosition, Link, PredLemmaSense, Cluster PredUPOS, Valency,
      AncestorPOS PredPOS, PredDeprel SiblingRank, LeftSiblingSlot, RightSiblingSlot, FirstWord, PredPreviousWord,
      PredCluster, AncestorLemma PredUPOS, PredNextPOS PredPreviousPOS`,
    ),
  ],
  vectors: [],
};

const classification: Templates = {
  indicators: [
    ...templateList(`Bias, Word, Lemma, POS, Cluster, Marker, FirstWord, LastWord, LeftChildWord, RightChildWord,
      RightChildPOS, ChildWordSet, ChildDeprelSet Deprel, DeprelPath, POSPath, PredLemmaSense, CoreRoles, Partial Slot,
      Lemma PredLemma, Lemma PredUPOS Position, Deprel PredUPOS Position, DeprelPath Voice Position,
      DeprelPath PredLemmaSense, Link PredPOS, Link POS Function, Function POS PredDeprel, Function PredLemmaSense,
      Function PredLemmaSense Position, Function PredLemmaSense Valency, Function PredLemmaSense Cluster,
      Function CoreRoles Valency, TagSet Function, ThematicSet Function, AncestorLemma ShortPath,
      AncestorLemma PredLemma Function, WordBefore Deprel, WordAfter Deprel, Suffix Deprel, Deprel Distance`),
    ...joined(
      "Slot",
      `Bias, Lemma, Cluster, POS, Shape, PredLemmaSense, PredLemma, PredCluster, PredUPOS Position, Valency,
      PredLemmaSense Valency, PredLemmaSense UPOS, PredLemmaSense Lemma, PredLemmaSense PredUPOS, TagList,
      TagList Valency, ThematicList, ThematicList Valency, TagSet, ThematicSet, CoreRoles PredUPOS, SiblingRank Position,
      LeftSiblingSlot, RightSiblingSlot, PredChildSlotSet, FirstWord, ChildRelations, Subcategorization`,
    ),
  ],
  vectors: ["Word", "PredWord Function"],
};

export const EXTENDED_FEATURES: FeatureSet = { predicate, sense, identification, classification };
