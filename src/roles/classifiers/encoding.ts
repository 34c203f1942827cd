// Words and senses as the integers that the kernel reads.
import { hashText } from "../../base/hash.ts";
import type { Word } from "../../base/types.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import { Category, Field, Relation, SenseField, TYPED_ROLES } from "./layout.ts";

/** Universal Dependencies' relations, and the two of CoNLL-2009 that mean the same. */
const RELATIONS = new Map(
  Object.entries({
    nsubj: Relation.Subject,
    csubj: Relation.Subject,
    SBJ: Relation.Subject,
    "nsubj:pass": Relation.PassiveSubject,
    "csubj:pass": Relation.PassiveSubject,
    nsubjpass: Relation.PassiveSubject,
    obj: Relation.Object,
    dobj: Relation.Object,
    OBJ: Relation.Object,
    iobj: Relation.IndirectObject,
    ccomp: Relation.Ccomp,
    xcomp: Relation.Xcomp,
    obl: Relation.Oblique,
    "obl:agent": Relation.Agent,
    nmod: Relation.Nmod,
    "nmod:poss": Relation.Possessor,
    compound: Relation.Compound,
    "compound:prt": Relation.Particle,
    amod: Relation.Amod,
    advmod: Relation.Advmod,
    advcl: Relation.Advcl,
    acl: Relation.Acl,
    "acl:relcl": Relation.RelativeClause,
    "advcl:relcl": Relation.RelativeClause,
    conj: Relation.Conj,
    cop: Relation.Copula,
    aux: Relation.Aux,
    "aux:pass": Relation.PassiveAux,
    auxpass: Relation.PassiveAux,
    case: Relation.Case,
    mark: Relation.Mark,
    expl: Relation.Expletive,
    fixed: Relation.Fixed,
    punct: Relation.Punct,
    det: Relation.Det,
    cc: Relation.Cc,
    parataxis: Relation.Parataxis,
  }),
);

/** Penn Treebank tags. */
const CATEGORIES = new Map(
  Object.entries({
    VB: Category.Verb,
    VBD: Category.Verb,
    VBP: Category.Verb,
    VBZ: Category.Verb,
    MD: Category.Verb,
    VBG: Category.Gerund,
    VBN: Category.Participle,
    WDT: Category.WhWord,
    WP: Category.WhWord,
    WRB: Category.WhWord,
    IN: Category.Adposition,
    TO: Category.Adposition,
  }),
);

export const relationOf = (deprel: string): Relation =>
  RELATIONS.get(deprel) ?? RELATIONS.get(deprel.split(":", 1)[0]) ?? Relation.Other;

/** Tells capitalised words, numbers and four-digit numbers from the rest. */
function shapeOf(text: string): number {
  const first = text.charCodeAt(0);
  if (first >= 48 && first <= 57) return text.length === 4 ? 4 : 3;
  return first >= 65 && first <= 90 ? 2 : 1;
}

/** Writes what the word alone decides. `form` is its text as `vectorKey` folds it. */
export function encodeWord(word: Word, form: string, out: Int32Array, at: number): void {
  out[at + Field.Form] = hashText(form);
  out[at + Field.Lemma] = hashText(word.lemma.toLowerCase());
  out[at + Field.Pos] = hashText(word.xpos);
  out[at + Field.Upos] = hashText(word.upos);
  out[at + Field.Deprel] = hashText(word.deprel);
  out[at + Field.Suffix] = hashText(form, Math.max(0, form.length - 3));
  out[at + Field.Shape] = shapeOf(word.text);
  out[at + Field.Relation] = relationOf(word.deprel);
  out[at + Field.Category] = CATEGORIES.get(word.xpos) ?? (word.upos === "VERB" ? Category.Verb : Category.Other);
}

/** What the classifiers ask of the lexicon. */
export type SenseLexicon = Pick<Lexicon, "candidates" | "coreRoles" | "roleTypes">;

export function encodeSense(sense: string, lexicon: SenseLexicon): Int32Array {
  const dot = sense.lastIndexOf(".");
  const [lemma, particle] = (dot < 0 ? sense : sense.slice(0, dot)).toLowerCase().split("_");
  const types = lexicon.roleTypes(sense);
  const record = new Int32Array(SenseField.Count);
  record[SenseField.Id] = hashText(sense);
  record[SenseField.Lemma] = hashText(lemma);
  record[SenseField.Number] = hashText(sense, dot + 1);
  record[SenseField.Particle] = particle ? hashText(particle) : 0;
  record[SenseField.CoreRoles] = hashText(lexicon.coreRoles(sense)?.join() ?? "unknown");
  record[SenseField.TagList] = hashText(types.map(({ role, tag }) => role + tag).join());
  record[SenseField.ThematicList] = hashText(types.map(({ role, tag, thematic }) => role + (thematic ?? tag)).join());
  for (let number = 0; number < TYPED_ROLES && types.length > 0; number++) {
    const type = types.find(({ role }) => role === `ARG${number}`);
    // Nearly every sense lacks ARG3 and ARG4, so only the absence of a lower role tells anything.
    if (type || number < 3) record[SenseField.Tags + number] = hashText(`${number}${type?.tag ?? "absent"}`);
    if (type?.thematic) record[SenseField.Thematics + number] = hashText(`${number}${type.thematic}`);
  }
  return record;
}
