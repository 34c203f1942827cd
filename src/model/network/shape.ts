import type { Labels } from "../model.ts";

/** The network's sizes and label sets. With them the pack's weights can be read, and training can build its graph. */
export interface NetworkShape extends Labels {
  vectorWidth: number;
  spellingRows: number;
  spellingWidth: number;
  /** Units each way in each of the encoder's BiLSTM layers. */
  hidden: number;
  layers: number;
  /** Whether tags and lemmas are read from the last layer, like all else, and not from the last but one. */
  tagsOnTop?: boolean;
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
  /** The hidden units of the head for factuality, where there is one. */
  factualWidth?: number;
  /** Where the vectors are a pretrained encoder's: how many of its layers they hold, and the width that they are narrowed to. */
  mix?: { layers: number; width: number };
  /** How many networks of this shape the pack holds, if more than one. See committee.ts. */
  members?: number;
}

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
