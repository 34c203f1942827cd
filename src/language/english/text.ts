import { lazy } from "../../base/lazy.ts";
import { neutralText, type TextRules } from "../text-rules.ts";
import { APOSTROPHE, cut, MAY_SLIP, recut, SLIPS } from "./contractions.ts";
import { isForeign } from "./foreign.ts";
import { leadInOf } from "./lead-ins.ts";
import * as words from "./text-words.ts";

const raw = String.raw;
const WORD_END = raw`(?![\p{L}\p{N}\p{M}])`;
const UNITS = `[ap][.]?m k m bn mm cm km kg mg ml lbs? oz ft mph hrs? mins? yrs? years? months? weeks? days? hours?
  minutes? percent [kmgt]b [kmg]?hz [km]w x p`.split(/\s+/);
const ENDING =
  /^(?:[a-z]?(?:e[dsr]|ers|est|ings?|ened)|[st]?ions?|ments?|ness|ly|less|ful|ish|i?t(?:y|ies)|[ai]ble|[ae]n[ct]e?)$/;
/** Words that look like a consonant and an ending. */
const SHORT_WORDS = /^(?:[bflrw]ed|yes|[hp]er|hers|[bnprtvw]est|[krsw]ings?|ant)$/;

const FRAGMENT = /^(?:[a-z]{1,2}|com|con|dis|mis|pre|pur|sur|trans|inter)$/;

const isEnding = (letters: string): boolean => ENDING.test(letters) && !SHORT_WORDS.test(letters);

/** English as the English Web Treebank cuts it. */
export const englishText: TextRules = {
  ...neutralText,
  leading: words.LEADING,
  trailing: words.TRAILING,
  beforeNumber: words.BEFORE_NUMBER,
  beforeAmount: words.BEFORE_AMOUNT,
  citations: words.CITATIONS,
  ambiguous: words.AMBIGUOUS,
  measures: words.MEASURES,
  clauseOpeners: words.CLAUSE_OPENERS,
  determiners: words.DETERMINERS,
  prefixes: words.PREFIXES,
  starters: words.STARTERS,
  linking: words.LINKING,
  conjunctions: words.CONJUNCTIONS,
  speechVerbs: words.SPEECH_VERBS,
  fillers: words.FILLERS,
  linkVerbs: words.LINK_VERBS,
  captions: new Set(["Figure", "Table"]),
  alwaysCapital: "I",

  unit: lazy(() => new RegExp(raw`(?:${UNITS.join("|")}|(?<=[$£€][\d.,]{1,16})[bt])${WORD_END}`, "iuy")),
  shortForm: lazy(() => new RegExp(raw`(?:\d\d)?\d0${APOSTROPHE}s${WORD_END}|w/out(?!/)${WORD_END}|w/`, "iuy")),
  clitic: lazy(
    () =>
      new RegExp(raw`(?:['’ʼ´\x60](?:[sS]|re|ve|ll)|(?<![\p{L}\p{N}.])${APOSTROPHE}(?:[md]|em|til))${WORD_END}`, "uy"),
  ),
  // A chapter and verse that is no time of day, or a number with no noun after it.
  citedNumber: new RegExp(
    raw`\d{1,3}:(?:\d|\d\d\d|[6-9]\d|(?![03]0|[14]5)\d\d)\b(?! ?[apAP]\.?[mM]\b)|` +
      raw`\d{1,4}(?:[-–.:]\d{1,4})?(?:; | (?:in|for|above|below|shows|lists|gives|says)\b(?! \d))`,
    "y",
  ),
  slips: (text) => (MAY_SLIP.test(text) ? SLIPS : []),

  cut,
  recut,
  isCompound: (before, after) =>
    (words.COMPOUND_STARTS.has(before) && !isEnding(after)) ||
    (!words.PREFIXES.has(before) && before.length > 2 && words.COMPOUND_ENDS.has(after)),
  isFragment: (letters) => isEnding(letters) || (FRAGMENT.test(letters) && !words.SHORTEST.has(letters)),
  isVerb: words.isPlainVerb,
  leadInOf,
  foreign: {
    code: "not_english",
    message: "the text does not look like English, and this model reads no other language: expect wrong labels",
    test: isForeign,
  },
};
