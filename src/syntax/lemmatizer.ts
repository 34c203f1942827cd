import { argmax } from "../base/probability.ts";
import { type Language, languageOf } from "../language/index.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { languageCodeOf } from "../model/architectures.ts";
import type { Pack } from "../model/pack.ts";
import { plainForm } from "../model/word-vectors.ts";
import { applyLemmaRule } from "./lemma-rules.ts";

/** How far below the best rule's score another may be, and still win by giving a verb that the lexicon knows. */
const KNOWN_VERB_MARGIN = 7;

export const exceptionKey = (form: string, xpos: string): string => `${form.toLowerCase()} ${xpos}`;

/** Chooses lemmas by the network's scores for the rules, with a table for irregular forms. */
export class Lemmatizer {
  readonly #rules: readonly string[];
  readonly #lexicon: Lexicon;
  readonly #language: Language;
  readonly #exceptions: Map<string, string>;

  constructor(pack: Pack, rules: readonly string[], lexicon: Lexicon) {
    this.#rules = rules;
    this.#lexicon = lexicon;
    this.#language = languageOf(languageCodeOf(pack));
    this.#exceptions = new Map(pack.strings("lemmas").map((line) => line.split("\t") as [string, string]));
  }

  lemmaOf(text: string, upos: string, xpos: string, scores: Float32Array): string {
    const form = plainForm(text);
    const exception = this.#exceptions.get(exceptionKey(form, xpos));
    if (exception !== undefined) return exception;
    const best = argmax(scores);
    const lemma = applyLemmaRule(this.#rules[best], form) ?? text;
    if (upos !== "VERB" || this.#lexicon.hasAlias(lemma)) return lemma;
    const ranked = this.#rules.map((_, rule) => rule).filter((rule) => scores[rule] > scores[best] - KNOWN_VERB_MARGIN);
    const lemmas = ranked.sort((a, b) => scores[b] - scores[a]).map((rule) => applyLemmaRule(this.#rules[rule], form));
    // A rule applies to any word that is long enough, so "glorped" can be made "glory", which it is no form of.
    const { isRegularForm } = this.#language;
    return lemmas.find((other) => other && isRegularForm(form, other) && this.#lexicon.hasAlias(other)) ?? lemma;
  }
}
