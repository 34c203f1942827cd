import { bestColumn } from "../base/probability.ts";
import type { Word } from "../base/types.ts";
import { type Language, languageOf } from "../language/index.ts";
import type { Lexicon, SenseMatch } from "../lexicon/lexicon.ts";
import { architectureOf, languageCodeOf } from "../model/architectures.ts";
import type { Pack } from "../model/pack.ts";
import { StringTable } from "../model/string-table.ts";
import { plainForm } from "../model/word-vectors.ts";
import { applyLemmaRule } from "./lemma-rules.ts";
import { plausibleMatches } from "./sense-matches.ts";

/** How far below the best rule's score another may be, and still win by giving a likelier word. */
const RULE_MARGIN = 7;
/** The lexicon has stray letters among its words, which a rule can cut a verb down to. */
const MIN_REGULAR_VERB = 3;
/** An irregular form that the table lacks loses at most this much, as "sawn" does. A rule may cut "outsold" to "out". */
const MAX_IRREGULAR_ENDING = 2;
/** A treebank's lemma for the rest of a word that was typed in two: "em power". */
export const NO_LEMMA = "_";
const INFLECTED_VERB = /^VB[DGNZ]$/;
const PLAIN_VERB = /^VBP?$/;

export const exceptionKey = (form: string, xpos: string): string => `${form.toLowerCase()} ${xpos}`;

/** Chooses lemmas by the network's scores for the rules, with a table for irregular forms. */
export class Lemmatizer {
  readonly #rules: readonly string[];
  readonly #lexicon: Lexicon;
  readonly #language: Language;
  readonly #exceptions: StringTable;
  /** Packs of format 1 keep their answers. */
  readonly #checksSpelling: boolean;

  constructor(pack: Pack, rules: readonly string[], lexicon: Lexicon) {
    this.#rules = rules;
    this.#checksSpelling = architectureOf(pack) !== "bilstm-1";
    this.#lexicon = lexicon;
    this.#language = languageOf(languageCodeOf(pack));
    this.#exceptions = new StringTable(pack.text("lemmas"), "\t");
  }

  lemmaOf(text: string, upos: string, xpos: string, scores: Float32Array): string {
    const form = plainForm(text);
    const listed = this.#exceptions.get(exceptionKey(form, xpos));
    const exception = this.#checksSpelling && listed === NO_LEMMA ? undefined : listed;
    const lemma = exception ?? this.#byRule(text, form, upos, scores);
    if (!this.#checksSpelling) return lemma;
    const slurred = upos === "VERB" && this.#language.slurredVerbs.get(form.toLowerCase());
    if (slurred) return slurred;
    if (upos === "VERB" && PLAIN_VERB.test(xpos)) return this.#ofPlainVerb(form.toLowerCase(), lemma);
    const spelt = exception ? [] : this.#language.rareBasesOf(form, xpos);
    if (spelt.length > 0) return spelt.find((base) => this.#lexicon.hasAlias(base)) ?? spelt[0];
    const isDoubted =
      upos === "VERB"
        ? INFLECTED_VERB.test(xpos)
        : xpos === "NNS" && !exception && lemma !== form.toLowerCase() && !this.#lexicon.hasAlias(lemma);
    if (!isDoubted) return lemma;
    // A rule may cut too much, and a treebank gives a misspelled word the lemma that was meant: "preceded" as "proceed".
    const bases = this.#language.basesOf(form);
    const known = bases.filter((base) =>
      upos === "VERB" ? this.#lexicon.hasVerb(base) : this.#lexicon.hasAlias(base),
    );
    if (known.length > 0) return known.includes(lemma) ? lemma : known[0];
    if (upos === "NOUN") return bases[0] ?? lemma;
    // What the spelling did not offer must leave a bare ending, as in "taxied" and "stoped": "blurted" is not of "blur".
    const fits =
      bases.length === 0
        ? lemma.length >= form.length - MAX_IRREGULAR_ENDING
        : this.#language.isEnding(form.slice(lemma.length).toLowerCase()) && form.toLowerCase().startsWith(lemma);
    const isKnown = exception || (fits && lemma.length >= MIN_REGULAR_VERB && this.#lexicon.hasAlias(lemma));
    return isKnown ? lemma : this.#ofNewVerb(form.toLowerCase(), xpos, bases, lemma);
  }

  /** The senses that a predicate may have. */
  matchesOf(words: readonly Word[], predicate: number): SenseMatch[] {
    return this.#checksSpelling
      ? plausibleMatches(this.#lexicon, this.#language, words, predicate)
      : this.#lexicon.matches(words, predicate);
  }

  /** The lemma that the table has for a form, or for what follows its prefix or, with `compounds`, its first word. */
  #ofIrregular(form: string, xpos: string, compounds: boolean): string | undefined {
    for (const head of [form, ...this.#language.headsOf(form, compounds)]) {
      const lemma = this.#exceptions.get(exceptionKey(head, xpos));
      if (lemma) return form.slice(0, -head.length) + lemma;
    }
    return undefined;
  }

  /** A verb that is tagged as uninflected is its own lemma, unless the tag is wrong. `guess` is the network's. */
  #ofPlainVerb(form: string, guess: string): string {
    const { basesOf, headsOf, isEnding } = this.#language;
    const isCut = form.startsWith(guess) && !isEnding(form.slice(guess.length)) && !basesOf(form).includes(guess);
    const lemma = isCut ? form : guess;
    if (this.#lexicon.hasVerb(lemma)) return lemma;
    // The tagger takes a rare past for a present: "they reran it". But "co-found" is one.
    const isOfKnown = headsOf(lemma).some((head) => this.#lexicon.hasAlias(head));
    return (!isOfKnown && this.#ofIrregular(form, "VBD", false)) || lemma;
  }

  /** A verb that the lexicon lacks inflects as its last part does, if that is known. `guess` is the network's. */
  #ofNewVerb(form: string, xpos: string, bases: string[], guess: string): string {
    const { headsOf, isVerbSpelling } = this.#language;
    const irregular = this.#ofIrregular(form, xpos, bases.length === 0);
    if (irregular) return irregular;
    const knownPart = (base: string): number =>
      headsOf(base, true).find((head) => this.#lexicon.hasAlias(head))?.length ?? 0;
    const ranked = bases.map((base) => ({ base, known: knownPart(base) })).sort((a, b) => b.known - a.known);
    if (ranked[0]?.known) return ranked[0].base;
    const likely = bases.filter(isVerbSpelling);
    return [form, ...likely].includes(guess.toLowerCase()) ? guess : (likely[0] ?? bases[0] ?? form);
  }

  #byRule(text: string, form: string, upos: string, scores: Float32Array): string {
    const best = bestColumn(scores);
    const lemma = applyLemmaRule(this.#rules[best], form) ?? text;
    const { isRegularForm } = this.#language;
    // A rule applies to any word that is long enough, so "glorped" can be made "glory", which it is no form of.
    const isForm = !this.#checksSpelling || lemma === form || isRegularForm(form, lemma.toLowerCase());
    if (isForm && (upos !== "VERB" || this.#lexicon.hasAlias(lemma))) return lemma;
    return this.#byLesserRule(form, scores, scores[best] - RULE_MARGIN, isForm ? lemma : undefined);
  }

  /** The best rule above `least` that gives a known word. Failing that, `guess`, or the best that gives a regular form. */
  #byLesserRule(form: string, scores: Float32Array, least: number, guess: string | undefined): string {
    const { isRegularForm } = this.#language;
    const ranked = [...this.#rules.keys()].filter((rule) => scores[rule] > least);
    const lemmas = ranked
      .sort((a, b) => scores[b] - scores[a])
      .flatMap((rule) => applyLemmaRule(this.#rules[rule], form) ?? []);
    const known = lemmas.find((other) => isRegularForm(form, other) && this.#lexicon.hasAlias(other));
    return known ?? guess ?? lemmas.find((other) => isRegularForm(form, other.toLowerCase())) ?? form;
  }
}
