export interface RoleType {
  role: string;
  /** PropBank's function tag, such as `PAG` or `GOL`. */
  tag: string;
  /** VerbNet's thematic role, such as `agent`. */
  thematic?: string;
}

const FUNCTION_TAGS = new Map(
  Object.entries({
    PAG: "agent",
    PPT: "theme",
    GOL: "goal",
    PRD: "attribute",
    MNR: "manner",
    DIR: "direction",
    VSP: "participant",
    LOC: "location",
    EXT: "extent",
    CAU: "cause",
    COM: "companion",
    PRP: "purpose",
    SRC: "source",
    TMP: "time",
    ADJ: "attribute",
    ADV: "adverbial",
    REC: "reciprocal",
  }),
);

/** VerbNet's terms of art, in plain words. */
const PLAINER = new Map(
  Object.entries({
    "co-agent": "partner",
    "co-patient": "counterpart",
    "co-theme": "counterpart",
    "initial location": "source",
    "initial state": "source",
    affector: "cause",
    asset: "amount",
    axis: "location",
    eventuality: "theme",
    pivot: "holder",
    precondition: "cause",
    trajectory: "path",
  }),
);

// VerbNet names a role for a whole class of verbs, by a metaphor that may not suit one of them: what is signed is a
// destination, like what is filled. So the two main arguments keep only the names that hold wherever they are given.
const OF_ARG0 = new Set(["agent", "causer", "cause", "experiencer", "holder", "recipient"]);
const OF_ARG1 = new Set(["theme", "patient", "topic", "recipient", "product"]);
/** These hold too where a preposition shows them: "lives in Rome" and "met with Ana", but "visited Rome". */
const OF_OBLIQUE = new Set(["location", "destination", "source", "goal", "direction", "path", "partner"]);
/** The pivot of these classes wants something, and holds nothing. */
const WANTING = /^(want|long|wish|need|require)-/;

/**
 * A numbered role in words that a newcomer can trust. `classes` are the sense's VerbNet classes, and `isOblique` is for
 * an argument that has a preposition or is an adverb.
 */
export function plainName(
  { role, tag, thematic }: RoleType,
  classes: readonly string[],
  isOblique: boolean,
): string | undefined {
  const isWanting = thematic === "pivot" && classes.some((name) => WANTING.test(name));
  // "Predicate" says only that the argument is a clause, and a thanks' "attribute" is its cause.
  const isVague = thematic === undefined || thematic === "predicate" || (thematic === "attribute" && tag === "CAU");
  const name = isWanting ? "experiencer" : isVague ? FUNCTION_TAGS.get(tag) : (PLAINER.get(thematic) ?? thematic);
  if (role === "ARG0") {
    if (name === "stimulus") return tag === "PPT" ? "theme" : "cause";
    return name && OF_ARG0.has(name) ? name : "agent";
  }
  if (role === "ARG1") {
    // One class has "amuse", "occupy" and "affect", and a city that is occupied feels nothing.
    if (name === "experiencer") return "patient";
    return name && (OF_ARG1.has(name) || (isOblique && OF_OBLIQUE.has(name))) ? name : "theme";
  }
  // "The wall surrounds the garden."
  if (name && OF_OBLIQUE.has(name) && name !== "partner" && tag === "PPT" && !isOblique) return "patient";
  // "The price includes tax."
  return name === "goal" && !isOblique ? "participant" : name;
}
