/** The network's sizes and label sets. With them the pack's weights can be read, and training can build its graph. */
export interface NetworkShape {
  vectorWidth: number;
  spellingRows: number;
  spellingWidth: number;
  /** Units each way in each of the encoder's BiLSTM layers. */
  hidden: number;
  layers: number;
  arcWidth: number;
  relationWidth: number;
  /** The senses that have a row of their own, ahead of the shared rows. */
  senseCount: number;
  senseRows: number;
  senseWidth: number;
  pairRows: number;
  /** Twice the units each way in the role layers, which are residual. */
  pairWidth: number;
  roleLayers: number;
  /** Each a universal and a treebank tag, joined by a space. */
  tags: string[];
  lemmaRules: string[];
  relations: string[];
  roles: string[];
}

/** Where a word stands in the arguments of one predicate. */
export const Boundary = { Outside: 0, Begin: 1, Inside: 2, End: 3, Single: 4 } as const;
export const BOUNDARY_COUNT = 5;

/** Function tags and VerbNet roles that have an output of their own, shared by every sense whose role is of that type. */
export const ROLE_TYPES = `absent PAG PPT GOL PRD MNR DIR VSP LOC EXT CAU COM PRP SRC agent theme patient destination
  experiencer stimulus instrument recipient source topic result location co-patient attribute beneficiary co-agent product
  pivot`.split(/\s+/);

const DISTANCE_STEPS = [1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 30];
export const DISTANCE_COUNT = 2 * DISTANCE_STEPS.length + 1;
const FAR = DISTANCE_STEPS[DISTANCE_STEPS.length - 1];
const STEP_OF = Uint8Array.from({ length: FAR + 1 }, (_, size) => DISTANCE_STEPS.filter((step) => step <= size).length);

export const distanceBucket = (offset: number): number =>
  DISTANCE_STEPS.length + Math.sign(offset) * STEP_OF[Math.min(FAR, Math.abs(offset))];

/** The columns of the encoder's `lower` output, which reads its last layer but one. */
export const lowerColumns = (shape: NetworkShape) => ({ tag: shape.tags.length, lemma: shape.lemmaRules.length });

/** The columns of the encoder's `upper` output, which reads its last layer. */
export const upperColumns = (shape: NetworkShape) => ({
  arcDependent: shape.arcWidth,
  arcHead: shape.arcWidth,
  relationDependent: shape.relationWidth,
  relationHead: shape.relationWidth,
  distance: DISTANCE_COUNT,
  isPredicate: 2,
  argument: shape.pairWidth,
  argumentFactor: shape.pairWidth,
});

/** The columns that are computed from the last layer for predicates alone. */
export const predicateColumns = (shape: NetworkShape) => ({
  predicate: shape.pairWidth,
  predicateFactor: shape.pairWidth,
  senseQuery: shape.senseWidth,
});

/** The columns of the role layers' output for one word and one predicate. */
export const pairColumns = (shape: NetworkShape) => ({
  boundary: BOUNDARY_COUNT,
  isHead: 2,
  role: shape.roles.length,
  roleType: ROLE_TYPES.length,
});

export const totalWidth = (columns: Record<string, number>): number =>
  Object.values(columns).reduce((a, b) => a + b, 0);

export function columnOffsets<K extends string>(columns: Record<K, number>): Record<K, number> {
  const widths = Object.values<number>(columns);
  const offsets = Object.keys(columns).map((name, i) => [name, widths.slice(0, i).reduce((a, b) => a + b, 0)]);
  return Object.fromEntries(offsets);
}
