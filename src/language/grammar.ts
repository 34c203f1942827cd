import { setOf } from "./text-rules.ts";

export type Mood = "statement" | "question" | "command" | "condition";

/**
 * What a word implies of the clause that it governs, first when it holds and then when it is denied: `+` that the
 * clause holds, `-` that it does not, `?` neither. "Manage" is `+-` and "refuse" `-?` (Nairn, Condoravdi and
 * Karttunen 2006). `report` is for saying and thinking, which pass a claim on.
 */
export type Signature = "++" | "+-" | "+?" | "-+" | "-?" | "--" | "?+" | "?-" | "??" | "report";

type Words = ReadonlySet<string>;

/** The words that the analysis of a clause looks for, in lower case. A phrase has single spaces. */
export interface Grammar {
  negation: {
    /** The ordinary negator. */
    plain: string;
    /** Words that deny the word that they modify, each with the spelling to report: "n't" is "not". */
    negators: ReadonlyMap<string, string>;
    /** Auxiliaries written in one word with their negator, each with its auxiliary: "dont". */
    fused: ReadonlyMap<string, string>;
    /** Words that deny a clause by opening one of its participants: "no", "neither". */
    determiners: Words;
    /** Numbers that do so before a plural, unless that is a point on a scale: "zero defects", but not "zero degrees". */
    zeros: Words;
    scales: Words;
    /** Words that deny a clause by being one of its participants: "nobody". */
    pronouns: Words;
    /** Adverbial phrases that deny a clause: "by no means". */
    phrases: Words;
    /** Prepositions and conjunctions that deny what they introduce: "without", "nor". */
    markers: Words;
    /** Words after which a negator denies nothing: "not only", "no fewer", "nothing but". */
    cancellers: Words;
    /** Words that cancel a negator in a plain statement alone: "is not just", but "cannot just". */
    weakCancellers: Words;
    /** Prepositions under which a negative pronoun denies nothing: "for nothing". */
    shields: Words;
    /** Prepositions under which a denied noun denies the clause, and the nouns that never do: "in no time". */
    carriers: Words;
    idioms: Words;
  };
  /** Each form of a modal verb, with its lemma. */
  modals: ReadonlyMap<string, string>;
  /** Forms that act as a modal before an infinitive, each with its name: "going to". */
  semiModals: ReadonlyMap<string, string>;
  /** The modals, by lemma or name, that may tell of what does happen: "I can hear it", "we had to leave". */
  weakModals: Words;
  /** The lemmas of the auxiliaries of the perfect and of questions and denials, and of the copula. */
  auxiliaries: { perfect: string; support: string; copula: string };
  /** The word that marks an infinitive. */
  infinitive: string;
  /** The word that opens what is said or thought: "that". */
  complementizer: string;
  /** The prepositions of a passive's agent and of an infinitive's subject. */
  agentMarker: string;
  subjectMarker: string;
  /** What marks the participants of a noun, and is no part of them. */
  genitives: Words;
  /** Subordinators that open a condition, and those that open a reported question. */
  conditions: Words;
  interrogatives: Words;
  /** Those conditions that only compare, and leave the main clause a fact: "as if". */
  comparisons: Words;
  /** Prepositions that introduce what a verb is about, not its circumstances: "accused of taking". */
  complementMarkers: Words;
  /** Those of them whose clause is about the verb's object: "kept him from leaving". */
  objectMarkers: Words;
  /** Words that make a clause a request. */
  requests: Words;
  /** Conjunctions that offer alternatives, and those that set one conjunct against another. */
  alternatives: Words;
  contrasts: Words;
  /** Conjunctions that may stand within one name: "and". */
  joiners: Words;
  /** Adverbs that pair the items of two lists: "respectively". */
  pairings: Words;
  /** Adverbs that only add one conjunct to another: "also". */
  additives: Words;
  relativePronouns: Words;
  /** Lemmas of the verbs that may leave their meaning to a noun: "make a decision". */
  lightVerbs: Words;
  /** Lemmas of the verbs that say what their subject is. */
  copulas: Words;
  /** Lemmas of the verbs that have an object, and whose subject PropBank calls no agent: "Ana married Ben". */
  relators: Words;
  /** Prepositions that give a place, and those that relate their conjuncts to each other: "between". */
  placePrepositions: Words;
  collectivePrepositions: Words;
  /** Words that stand before a name and say what its bearer is: "President", but not "Mr.". */
  titles: Words;
  /** Words that go on with a title, and are no part of the name: "Attorney General Lee". */
  titleTails: Words;
  /** Lemmas that only say how many or how much of the noun after "of": "dozens", "most". */
  quantities: Words;
  /** Those that do so unless they are definite: "a number of homes burned", but "the number of homes rose". */
  indefiniteQuantities: Words;
  /** Words after "or" that only make an amount rough: "an hour or so". */
  roughAmounts: Words;
  /** The names of months and days, whole and cut short. */
  dates: Words;
  /** Phrases that bring in an example: "e.g.". */
  exemplifiers: Words;
  /** Forms that make their infinitive a past habit: "used to". */
  habituals: Words;
  /** Nouns that close a letter, before the writer's name: "regards". */
  signOffs: Words;
  /** By lemma, or by lemma and the complement's marker where that matters: "forget to". */
  signatures: ReadonlyMap<string, Signature>;
  /** The same, for words that imply nothing of a noun's event. */
  clauseSignatures: ReadonlyMap<string, Signature>;
  /** Adverbs that take back what is said or thought: "wrongly believed". */
  falsifiers: Words;
  /** Words that take back the saying that they govern: "contrary to reports". */
  contraries: Words;
  /** Verbs, adjectives and nouns that call a claim false: "dismiss", "baseless". */
  rebuttals: Words;
  /** Nouns for something said or believed: "report", "myth". */
  claims: Words;
  /** Verbs whose object is often a claim, so that the clause in "the story that he told" is a relative one. */
  tellings: Words;
  /** Nouns that, where there are none, rule out the clause after them: "there is no way he paid". */
  possibilities: Words;
  /** Verbs whose denied object is said not to exist: "we found no errors". */
  findings: Words;
  /** Adjectives whose subject is the object of their infinitive: "hard to open". */
  difficulties: Words;
  /** Words that make a noun the subject of its infinitive: "the first guest to arrive". */
  ranks: Words;
  /** Nouns for what may stand in an action's way, so that with none it is done: "had no trouble finding it". */
  hindrances: Words;
  /** Verbs that a denied "can" only makes stronger, each with the word of degree that shows it: "thank", "enough". */
  emphatics: ReadonlyMap<string, string>;
  /** The modals that, denied, praise a comparative, "could", and the words that give it a standard instead: "than". */
  remoteModals: Words;
  standards: Words;
  /** Pairs of words before what could not be avoided: "help but". */
  compulsions: Words;
  /** Modifiers that leave open whether an event took place: "alleged", "perhaps", "almost". */
  hedges: Words;
  /** Words that open a subject and say that next to none took part: "few", "hardly anyone". */
  scarcities: Words;
  /** Those that all but deny a clause only where they open it and turn it round: "little did he know". */
  frontedScarcities: Words;
  /** Words for whoever or whatever may come, whose relative clause tells of no event: "anyone who objects". */
  freeChoices: Words;
  /** Adverbs and phrases that put a present tense in the future: "tomorrow". */
  futures: Words;
  /** Words that make an infinitive an outcome, and no purpose: "only to find". */
  outcomes: Words;
  /** Conjunctions for an event that the main clause's comes ahead of: "before". */
  precedences: Words;
  /** Words for the time at which a denial ends, "until", and the verbs whose own event lasts to that time: "wait". */
  deadlines: Words;
  durations: Words;
  /** Verbs whose subject comes to an end, and verbs that put an end to their object: "die", "halt". */
  endings: Words;
  stoppers: Words;
  /** Pronouns that stand for something already named: "he", but not "I". */
  anaphors: Words;
  /** Of an auxiliary that stands for a whole verb phrase. */
  ellipsis: {
    /** Words after which it comes before its subject: "so did Ben". */
    openers: Words;
    /** Subordinators that set two such clauses side by side: "while Ben did not". */
    markers: Words;
    /** Adverbs that add nothing to the event: "did too". */
    adverbs: Words;
  };
  /** Headings before a colon, by what they imply of the clause after it: "myth". */
  labels: ReadonlyMap<string, Signature>;
  /** Verbs that may stand beside the clause that they govern, "it works, I hope", and markers of a source. */
  asides: Words;
  attributions: Words;
  /** Words of degree that deny the infinitive after their adjective: "too tired to go". */
  excessives: Words;
  /** Words that present their noun as known to exist: "the". */
  definites: Words;
  /** Verbs as speech slurs them, each with its lemma: the "gon" of "gonna". */
  slurredVerbs: ReadonlyMap<string, string>;
  /** Whether a verb's form can come from the lemma by the language's regular endings. */
  isRegularForm(form: string, lemma: string): boolean;
  /** Whether the letters are a verb's regular ending. */
  isEnding(letters: string): boolean;
  /** What the word would be a regular form of, by its spelling alone. */
  basesOf(form: string): string[];
  /** The same for a word with this tag, if its kind of form is rare: a superlative, or a plural such as "chairmen". */
  rareBasesOf(form: string, xpos: string): string[];
  /** Whether a verb's lemma might be spelt so. */
  isVerbSpelling(base: string): boolean;
  /** The words that this one may be with a prefix or, with `compounds`, with another word before it. */
  headsOf(word: string, compounds?: boolean): string[];
  /** The other ways in which the lexicon might spell a lemma. */
  spellingsOf(lemma: string): string[];
  /** The words that this one may be a slip of the pen for. */
  intendedBy(word: string): string[];
  /** The verbs that a noun may name the action of. */
  verbsOf(noun: string): string[];
}

/** The phrases of a list, which commas separate. */
export const phrasesOf = (list: string): Set<string> => new Set(list.trim().split(/,\s*/));

/** Turns `{ value: "its keys" }` into a map from each key to its value. */
export const mapOf = <Value extends string>(lists: Partial<Record<Value, string>>, split = setOf): Map<string, Value> =>
  new Map(
    Object.entries(lists).flatMap(([value, keys]) =>
      [...split(keys as string)].map((key) => [key, value as Value] as const),
    ),
  );

const NONE: Words = new Set();

/** Knows no word. The tree alone still gives voice, subjects, conjuncts and governors. */
export const neutralGrammar: Grammar = {
  negation: {
    plain: "",
    negators: new Map(),
    fused: new Map(),
    determiners: NONE,
    zeros: NONE,
    scales: NONE,
    pronouns: NONE,
    phrases: NONE,
    markers: NONE,
    cancellers: NONE,
    weakCancellers: NONE,
    shields: NONE,
    carriers: NONE,
    idioms: NONE,
  },
  modals: new Map(),
  semiModals: new Map(),
  weakModals: NONE,
  auxiliaries: { perfect: "", support: "", copula: "be" },
  infinitive: "",
  complementizer: "",
  agentMarker: "",
  subjectMarker: "",
  genitives: NONE,
  conditions: NONE,
  interrogatives: NONE,
  comparisons: NONE,
  complementMarkers: NONE,
  objectMarkers: NONE,
  requests: NONE,
  alternatives: NONE,
  joiners: NONE,
  contrasts: NONE,
  pairings: NONE,
  additives: NONE,
  relativePronouns: NONE,
  lightVerbs: NONE,
  copulas: NONE,
  relators: NONE,
  placePrepositions: NONE,
  collectivePrepositions: NONE,
  titles: NONE,
  titleTails: NONE,
  quantities: NONE,
  indefiniteQuantities: NONE,
  roughAmounts: NONE,
  dates: NONE,
  exemplifiers: NONE,
  habituals: NONE,
  signOffs: NONE,
  signatures: new Map(),
  clauseSignatures: new Map(),
  falsifiers: NONE,
  contraries: NONE,
  rebuttals: NONE,
  claims: NONE,
  tellings: NONE,
  possibilities: NONE,
  findings: NONE,
  difficulties: NONE,
  ranks: NONE,
  hindrances: NONE,
  emphatics: new Map(),
  remoteModals: NONE,
  standards: NONE,
  compulsions: NONE,
  hedges: NONE,
  scarcities: NONE,
  frontedScarcities: NONE,
  freeChoices: NONE,
  futures: NONE,
  outcomes: NONE,
  precedences: NONE,
  deadlines: NONE,
  durations: NONE,
  endings: NONE,
  stoppers: NONE,
  anaphors: NONE,
  ellipsis: { openers: NONE, markers: NONE, adverbs: NONE },
  labels: new Map(),
  asides: NONE,
  attributions: NONE,
  excessives: NONE,
  definites: NONE,
  slurredVerbs: new Map(),
  isRegularForm: () => true,
  isEnding: () => true,
  basesOf: () => [],
  rareBasesOf: () => [],
  isVerbSpelling: () => true,
  headsOf: () => [],
  spellingsOf: () => [],
  intendedBy: () => [],
  verbsOf: () => [],
};
