import type { CorpusSentence } from "../../../src/base/types.ts";
import { IRREGULAR_VERBS } from "../../../src/language/english/irregular-verbs.ts";
import { english, languageOf } from "../../../src/language/index.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { type PackContents, stringSection } from "../../../src/model/pack.ts";
import { plainForm } from "../../../src/model/word-vectors.ts";
import { exceptionKey, NO_LEMMA } from "../../../src/syntax/lemmatizer.ts";
import { ruleOf, tally } from "../network/inventory.ts";

/** The network is trusted with this many of the commonest rules: in English, no change, lower case and a plain "s". */
const SURE_RULES = 3;

/** Irregular verbs, and lemmas that another rule gives, by form and tag. */
export function lemmaContents(corpus: CorpusSentence[], { lemmaRules }: NetworkShape, language: string): PackContents {
  const sure = new Set(lemmaRules.slice(0, SURE_RULES));
  const profile = languageOf(language);
  const lemmas = new Map<string, string>();
  for (const [form, lemma] of profile === english ? IRREGULAR_VERBS : [])
    for (const xpos of ["VBD", "VBN"]) lemmas.set(exceptionKey(form, xpos), lemma);
  const tokens = corpus
    .flatMap((sentence) => sentence.tokens)
    .filter(({ lemma }) => lemma !== undefined && lemma !== NO_LEMMA);
  const lines = tokens.map((token) => {
    const key = exceptionKey(plainForm(token.text), token.xpos ?? "_");
    // Spelling alone would make "movies" a form of "movy".
    const isPlain = token.xpos !== "NNS" || [undefined, token.lemma].includes(profile.basesOf(token.text)[0]);
    return `${key}\t${sure.has(ruleOf(token)) && isPlain && !lemmas.has(key) ? "" : token.lemma}`;
  });
  // The commonest lemma comes last, and so stays.
  for (const [line] of [...tally(lines)].sort((a, b) => a[1] - b[1]))
    lemmas.set(...(line.split("\t") as [string, string]));
  const exceptions = [...lemmas].filter(([, lemma]) => lemma).map((entry) => entry.join("\t"));
  return { meta: {}, sections: { lemmas: stringSection(exceptions) } };
}
