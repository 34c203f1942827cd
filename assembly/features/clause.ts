// The current predicate's clause, with passives, control, coordination and relative clauses undone.
import { Category, Field, Relation } from "../../src/roles/classifiers/layout";
import { childWith, get, hasChild, headOf, isAny, mix, NONE, relationOf } from "./sentence";

export const SUBJECTS = (1 << Relation.Subject) | (1 << Relation.PassiveSubject);
export const OBJECTS = (1 << Relation.Object) | (1 << Relation.IndirectObject);
export const CLAUSES = (1 << Relation.Ccomp) | (1 << Relation.Xcomp);
export const AUXILIARIES = (1 << Relation.Copula) | (1 << Relation.Aux) | (1 << Relation.PassiveAux);
export const COMPLEMENTS = OBJECTS | CLAUSES | (1 << Relation.Expletive);
const PASSIVE_SIGNS = (1 << Relation.PassiveAux) | (1 << Relation.PassiveSubject) | (1 << Relation.Agent);
const NOUN_MODIFIERS = (1 << Relation.Acl) | (1 << Relation.Amod) | (1 << Relation.Compound);
const OBLIQUES = (1 << Relation.Oblique) | (1 << Relation.Nmod) | (1 << Relation.Advcl) | (1 << Relation.Acl);

/** The values of `Atom.Function`. The first three are also slots. */
export enum Kind { Subject = 1, Object, IndirectObject, Clause, Oblique, NounModifier, Governor, Other }

@inline export function isTerm(slot: i32): bool {
  return slot >= Kind.Subject && slot <= Kind.IndirectObject;
}

enum Voice { Active = 1, Passive, BareParticiple, NotVerb, Auxiliary }

/** The word that the predicate's dependents hang from: itself, or the head of a copula or auxiliary. */
export let anchor = 0;
export let voice = 0;
export let valency = 0;
/** The subject, said or understood, and a hash of the steps that lead to it. */
export let subject = 0;
export let subjectLink = 0;
/** The noun that a relative clause around the predicate modifies, and the slot that it fills. */
export let antecedent = 0;
export let antecedentLink = 0;
export let antecedentSlot = 0;
export let object = 0;

function voiceOf(word: i32): i32 {
  const category = get(word, Field.Category);
  if (category == Category.Verb || category == Category.Gerund) return Voice.Active;
  if (category != Category.Participle) return Voice.NotVerb;
  if (hasChild(word, PASSIVE_SIGNS)) return Voice.Passive;
  if (hasChild(word, (1 << Relation.Aux) | (1 << Relation.Subject))) return Voice.Active;
  const head = headOf(word);
  if (relationOf(word) == Relation.Conj && get(head, Field.Category) == Category.Participle) return voiceOf(head);
  return Voice.BareParticiple;
}

export function subjectSlot(): i32 {
  if (voice != Voice.Passive && voice != Voice.BareParticiple) return Kind.Subject;
  return hasChild(anchor, 1 << Relation.Object) ? Kind.IndirectObject : Kind.Object;
}

/** The slot that a word would fill as a dependent of the predicate. A noun's and a verb's obliques are alike. */
export function slotOf(word: i32): i32 {
  if (!word) return mix(NONE, NONE);
  if (isAny(word, SUBJECTS)) return subjectSlot();
  const relation = relationOf(word);
  if (relation == Relation.Agent) return Kind.Subject;
  if (relation == Relation.Object) return Kind.Object;
  if (relation == Relation.IndirectObject) return Kind.IndirectObject;
  const marker = get(word, Field.Marker);
  return mix(marker != NONE && isAny(word, OBLIQUES) ? Kind.Oblique : get(word, Field.Deprel), marker);
}

function findSubject(): void {
  subjectLink = NONE;
  for (let word = anchor; word; word = headOf(word)) {
    subject = childWith(word, SUBJECTS);
    if (subject) return;
    const head = headOf(word);
    const relation = relationOf(word);
    if (relation != Relation.Conj || word == anchor) subjectLink = mix(subjectLink, relation);
    if (isAny(word, NOUN_MODIFIERS | (1 << Relation.RelativeClause))) {
      subject = head;
      // In "the decision to leave" it is whoever decides that leaves.
      const owner = relation == Relation.Acl ? childWith(head, 1 << Relation.Possessor) : 0;
      if (owner && voiceOf(word) == Voice.Active && get(word, Field.Marker) != NONE) subject = owner;
      return;
    }
    if (relation == Relation.Xcomp) subject = childWith(head, OBJECTS);
    if (subject) {
      subjectLink = mix(subjectLink, Kind.Object);
      return;
    }
  }
}

function whChild(word: i32): i32 {
  for (let child = get(word, Field.FirstChild); child && child < word; child = get(child, Field.NextSibling)) {
    if (get(child, Field.Category) == Category.WhWord) return child;
  }
  return 0;
}

/** The slot that the clause leaves empty, where no pronoun marks one. */
function gapSlot(): i32 {
  for (let child = get(anchor, Field.FirstChild); child; child = get(child, Field.NextSibling)) {
    const isStranded = relationOf(child) == Relation.Oblique && get(child, Field.Category) == Category.Adposition;
    if (isStranded) return mix(Kind.Oblique, get(child, Field.Lemma));
  }
  const isFull = hasChild(anchor, (1 << Relation.Object) | CLAUSES) || subjectSlot() == Kind.Object;
  return isFull ? mix(Kind.Other, NONE) : Kind.Object;
}

function findAntecedent(): void {
  antecedent = 0;
  antecedentLink = Kind.Governor;
  let clause = anchor;
  while (isAny(clause, CLAUSES | (1 << Relation.Conj))) {
    antecedentLink = mix(antecedentLink, relationOf(clause));
    clause = headOf(clause);
  }
  const isInfinitive = relationOf(clause) == Relation.Acl && get(clause, Field.Category) == Category.Verb;
  if (relationOf(clause) != Relation.RelativeClause && !isInfinitive) return;
  antecedent = headOf(clause);
  const pronoun = whChild(anchor);
  const outerPronoun = whChild(clause);
  if (pronoun) {
    antecedentSlot = slotOf(pronoun);
    antecedentLink = mix(antecedentLink, get(pronoun, Field.Deprel));
  } else if (outerPronoun && outerPronoun == subject) {
    antecedentSlot = subjectSlot();
    antecedentLink = mix(antecedentLink, Kind.Subject);
  } else {
    antecedentSlot = gapSlot();
    if (subject == antecedent && antecedentSlot == mix(Kind.Other, NONE)) antecedentSlot = subjectSlot();
    antecedentLink = mix(mix(antecedentLink, get(clause, Field.Deprel)), outerPronoun ? Kind.Other : Kind.Clause);
    antecedentLink = mix(antecedentLink, isTerm(antecedentSlot) ? antecedentSlot : Kind.Oblique);
  }
}

export function analyseClause(predicate: i32): void {
  anchor = isAny(predicate, AUXILIARIES) && headOf(predicate) ? headOf(predicate) : predicate;
  voice = anchor == predicate ? voiceOf(predicate) : Voice.Auxiliary;
  findSubject();
  findAntecedent();
  object = anchor == predicate ? childWith(anchor, 1 << Relation.Object) : anchor;
  if (antecedent && antecedentSlot == Kind.Object) object = antecedent;
  else if (subjectSlot() == Kind.Object) object = subject;
  else if (!object && voice == Voice.NotVerb) object = childWith(anchor, 1 << Relation.Nmod);
  valency = (get(anchor, Field.ChildRelations) & COMPLEMENTS) | (object ? 1 << Relation.Object : 0);
  valency = mix(valency, voice >= Voice.NotVerb ? voice : Voice.Active);
}
