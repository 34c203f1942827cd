// What the host and assembly/features.ts agree on. Both compilers read this file, so it holds only enums and constants.

/** The integers that describe a word. The host writes those up to `Category`, and the kernel derives the rest. */
export enum Field {
  Head,
  Form,
  Lemma,
  Pos,
  Upos,
  Deprel,
  Suffix,
  Shape,
  Cluster,
  VectorRow,
  Relation,
  Category,
  FirstChild,
  NextSibling,
  PreviousSibling,
  /** A bit for each `Relation` that a child has. */
  ChildRelations,
  Depth,
  LeftEdge,
  RightEdge,
  /** The word's preposition or subordinator. */
  Marker,
  Count,
}

/** The dependency relations that the kernel reasons about. There is room for 32. */
export enum Relation {
  Other,
  Subject,
  PassiveSubject,
  Object,
  IndirectObject,
  Ccomp,
  Xcomp,
  Oblique,
  Agent,
  Nmod,
  Possessor,
  Compound,
  Amod,
  Advmod,
  Advcl,
  Acl,
  RelativeClause,
  Conj,
  Copula,
  Aux,
  PassiveAux,
  Case,
  Mark,
  Particle,
  Expletive,
  Fixed,
  Punct,
  Det,
  Cc,
  Parataxis,
}

export enum Category {
  Other,
  Verb,
  Gerund,
  Participle,
  WhWord,
  Adposition,
}

/** Numbered roles whose types are features: ARG0 to ARG4. */
export const TYPED_ROLES = 5;

/** The integers that describe a sense. `Tags` and `Thematics` each begin a run of `TYPED_ROLES`. */
export enum SenseField {
  Id,
  Lemma,
  Number,
  /** The second word of a phrasal sense, such as "down" in turn_down.05. */
  Particle,
  CoreRoles,
  TagList,
  ThematicList,
  Tags,
  Thematics = 12,
  Count = 17,
}

/**
 * A feature is a conjunction of atoms. Packs name atoms, so these may be added to and reordered, but a change to what
 * one means needs a new `FEATURES_VERSION`. Atoms from `PredChildDeprelSet` on are sets.
 */
export enum Atom {
  Bias,
  /** Present only while training on a partly labelled sentence, to take up the habits of such data. */
  Partial,

  PredWord,
  PredLemma,
  PredPOS,
  PredUPOS,
  PredDeprel,
  PredCluster,
  PredSuffix,
  PredShape,
  PredMarker,
  PredParticle,
  PredParentWord,
  PredParentLemma,
  PredParentPOS,
  PredPreviousWord,
  PredNextWord,
  PredPreviousPOS,
  PredNextPOS,
  Voice,
  /** Which complements the predicate has, once passives, control and relative clauses are undone. */
  Valency,
  /** The relations of the predicate's children, in order. */
  Subcategorization,
  SubjectLemma,
  SubjectCluster,
  ObjectWord,
  ObjectLemma,
  ObjectCluster,
  ComplementPOS,
  SenseCount,

  PredLemmaSense,
  SenseNumber,
  SenseRank,
  SenseIsLemma,
  /** Where a phrasal sense's particle stands in the sentence, if it does. */
  SenseParticle,
  CoreRoles,
  TagList,
  ThematicList,

  Word,
  Lemma,
  POS,
  UPOS,
  Deprel,
  Cluster,
  Suffix,
  Shape,
  Marker,
  Position,
  FirstWord,
  FirstPOS,
  LastWord,
  Length,
  ChildRelations,
  LeftChildWord,
  LeftChildPOS,
  RightChildWord,
  RightChildPOS,

  DeprelPath,
  POSPath,
  /** The path without its steps through coordination, auxiliaries and copulas. */
  ShortPath,
  PathShape,
  Distance,
  /** The candidate's grammatical function, seen through passives, control and relative clauses. */
  Slot,
  /** `Slot` in one of `FUNCTIONS` kinds, counted from 1. */
  Function,
  /** How the candidate comes to be the predicate's subject or the filler of its gap. */
  Link,
  /** Whether a word nearer the predicate already has the candidate's function. */
  Blocked,
  /** Counts from the predicate among siblings with the candidate's relation. */
  SiblingRank,
  AncestorLemma,
  AncestorPOS,
  AncestorValency,
  AncestorPosition,
  LeftSiblingWord,
  LeftSiblingPOS,
  LeftSiblingSlot,
  RightSiblingWord,
  RightSiblingSlot,
  WordBefore,
  WordAfter,

  PredChildDeprelSet,
  PredChildWordSet,
  PredChildSlotSet,
  PredChildClusterSet,
  ContextSet,
  TagSet,
  ThematicSet,
  ChildWordSet,
  ChildDeprelSet,
  ChildPOSSet,
  Count,
}

export const FUNCTIONS = 8;
export const MAX_TEMPLATES = 256;
export const MAX_SET_SIZE = 12;
export const MAX_CLASSES = 240;

/** A template is a seed, the frames it applies to and four atoms. A vector template has its first block for a seed. */
export enum TemplateField {
  Seed,
  Frames,
  Atoms,
  Count = 6,
}

export enum Frames {
  Verbal = 1,
  Nominal = 2,
  Both = 3,
}

/** A linear model in the kernel's memory: counts, and the addresses of its arrays. */
export enum ModelField {
  Templates,
  TemplateCount,
  VectorTemplates,
  VectorTemplateCount,
  Classes,
  Buckets,
  BucketStarts,
  Fingerprints,
  RowStarts,
  Weights,
  VectorWeights,
  VectorScales,
  /** The value of one unit of `Weights`, as the bits of a float. */
  Step,
  Count,
}
