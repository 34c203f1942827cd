// What kind of position a deep seed stands for. It is read from the seed's sample, which every version has stored.
import type { Seed } from "./summary.ts";

const CORE = new Set(["nsubj", "obj", "iobj", "ccomp", "xcomp", "expl"]);
const MODIFIERS = new Set(["advmod", "advcl", "aux", "discourse", "cc", "vocative", "compound:prt", "parataxis"]);

export const isCoreRelation = (relation: string): boolean => CORE.has(relation);

/** Whether it is one of the paper's syntactic functions, of which nothing below is asked. */
export const isSurface = ({ name }: Seed): boolean => /^(active|passive) (left|right) /.test(name);

/** A subject, an object or a complement: always the verb's own. */
export const isCore = ({ sample }: Seed): boolean => CORE.has(sample[0][1]);

/** Never the verb's own. What is neither this nor core, such as an oblique, may be either. */
export const isModifier = ({ sample }: Seed): boolean => MODIFIERS.has(sample[0][1]);

export const isOblique = ({ sample }: Seed): boolean => sample[0][1] === "obl";

export const markerOf = ({ sample }: Seed): string => sample[0][2];

/** The same for seeds that differ only in their class of head word. */
export const positionOf = (seed: Seed): string => (isOblique(seed) ? `obl ${markerOf(seed)}` : seed.name);
