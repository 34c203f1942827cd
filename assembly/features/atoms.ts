// The values of the atoms for the current predicate, sense and candidate.
import {
  Atom, Category, Field, Frames, MAX_SET_SIZE, Relation, SenseField, TYPED_ROLES,
} from "../../src/roles/classifiers/layout";
import {
  analyseClause, anchor, antecedent, antecedentLink, antecedentSlot, AUXILIARIES, CLAUSES, COMPLEMENTS, isTerm, Kind,
  object, OBJECTS, slotOf, subject, subjectLink, SUBJECTS, subjectSlot, valency, voice,
} from "./clause";
import { childWith, get, hasChild, headOf, isAny, mix, NONE, relationOf, wordAt } from "./sentence";

/** A single atom's value, or a set's size. */
const VALUES = memory.data(Atom.Count * 4, 16);
/** For an atom that is a word, which word; for a set of words, their head. */
const SOURCES = memory.data(Atom.Count * 4, 16);
const MEMBERS = memory.data(Atom.Count * MAX_SET_SIZE * 4, 16);
export const SENSE = memory.data(SenseField.Count * 4, 16);

const FUNCTION_WORDS = (1 << Relation.Punct) | (1 << Relation.Cc) | (1 << Relation.Det);
const TRANSPARENT = AUXILIARIES | (1 << Relation.Conj);
const UP = 2;
const DOWN = 3;

let predicate = 0;
export let frames = 0;

@inline export function valueOf(atom: i32): i32 {
  return load<i32>(VALUES + (atom << 2));
}

@inline export function sourceOf(atom: i32): i32 {
  return load<i32>(SOURCES + (atom << 2));
}

@inline export function memberOf(atom: i32, index: i32): i32 {
  return load<i32>(MEMBERS + ((atom * MAX_SET_SIZE + index) << 2));
}

@inline function set(atom: i32, value: i32): void {
  store<i32>(VALUES + (atom << 2), value);
}

@inline function setWord(atom: i32, word: i32): void {
  set(atom, get(word, Field.Form));
  store<i32>(SOURCES + (atom << 2), word);
}

function add(atom: i32, member: i32): void {
  const size = valueOf(atom);
  if (size == MAX_SET_SIZE) return;
  for (let i = 0; i < size; i++) if (memberOf(atom, i) == member) return;
  store<i32>(MEMBERS + ((atom * MAX_SET_SIZE + size) << 2), member);
  set(atom, size + 1);
}

/** 1, 2, 3, 4, then one step for each doubling. */
@inline function bucket(count: i32): i32 {
  return count <= 4 ? count : 34 - clz(count - 1);
}

function setPredicateSets(): void {
  for (let atom: i32 = Atom.PredChildDeprelSet; atom <= Atom.ContextSet; atom++) set(atom, 0);
  let sequence = NONE;
  for (let child = get(anchor, Field.FirstChild); child; child = get(child, Field.NextSibling)) {
    if (child == predicate || isAny(child, (1 << Relation.Punct) | (1 << Relation.Cc))) continue;
    const slot = slotOf(child);
    add(Atom.PredChildDeprelSet, get(child, Field.Deprel));
    add(Atom.PredChildWordSet, mix(slot, get(child, Field.Lemma)));
    add(Atom.PredChildSlotSet, slot);
    add(Atom.PredChildClusterSet, get(child, Field.Cluster));
    if (isAny(child, SUBJECTS | COMPLEMENTS | (1 << Relation.Oblique) | (1 << Relation.Particle))) {
      sequence = mix(sequence, relationOf(child) * 2 + i32(child < predicate));
    }
  }
  set(Atom.Subcategorization, sequence);
  for (let i = predicate - 4; i <= predicate + 4; i++) {
    if (i != predicate && wordAt(i) && !isAny(i, FUNCTION_WORDS)) add(Atom.ContextSet, get(i, Field.Lemma));
  }
}

export function setPredicate(word: i32, senseCount: i32, isPartial: bool): void {
  predicate = word;
  analyseClause(word);
  const category = get(word, Field.Category);
  frames = category >= Category.Verb && category <= Category.Participle ? Frames.Verbal : Frames.Nominal;
  const parent = headOf(word);
  const previous = wordAt(word - 1);
  const next = wordAt(word + 1);
  set(Atom.Bias, NONE);
  set(Atom.Partial, i32(isPartial));
  setWord(Atom.PredWord, word);
  set(Atom.PredLemma, get(word, Field.Lemma));
  set(Atom.PredPOS, get(word, Field.Pos));
  set(Atom.PredUPOS, get(word, Field.Upos));
  set(Atom.PredDeprel, get(word, Field.Deprel));
  set(Atom.PredCluster, get(word, Field.Cluster));
  set(Atom.PredSuffix, get(word, Field.Suffix));
  set(Atom.PredShape, get(word, Field.Shape));
  set(Atom.PredMarker, get(anchor, Field.Marker));
  set(Atom.PredParticle, get(childWith(word, 1 << Relation.Particle), Field.Lemma));
  setWord(Atom.PredParentWord, parent);
  set(Atom.PredParentLemma, get(parent, Field.Lemma));
  set(Atom.PredParentPOS, get(parent, Field.Pos));
  setWord(Atom.PredPreviousWord, previous);
  setWord(Atom.PredNextWord, next);
  set(Atom.PredPreviousPOS, get(previous, Field.Pos));
  set(Atom.PredNextPOS, get(next, Field.Pos));
  set(Atom.Voice, voice);
  set(Atom.Valency, valency);
  set(Atom.SubjectLemma, get(subject, Field.Lemma));
  set(Atom.SubjectCluster, get(subject, Field.Cluster));
  setWord(Atom.ObjectWord, object);
  set(Atom.ObjectLemma, get(object, Field.Lemma));
  set(Atom.ObjectCluster, get(object, Field.Cluster));
  const clause = childWith(word, CLAUSES);
  const complement = clause ? clause : object;
  set(Atom.ComplementPOS, mix(mix(get(complement, Field.Pos), relationOf(complement)), get(complement, Field.Marker)));
  set(Atom.SenseCount, 1 + min(senseCount, 3));
  setPredicateSets();
}

@inline function sense(field: i32): i32 {
  return load<i32>(SENSE + (field << 2));
}

function placeOfParticle(particle: i32): i32 {
  if (!particle) return mix(NONE, i32(hasChild(predicate, 1 << Relation.Particle)));
  const isNext = i32(get(wordAt(predicate + 1), Field.Lemma) == particle);
  for (let child = get(predicate, Field.FirstChild); child; child = get(child, Field.NextSibling)) {
    if (get(child, Field.Lemma) == particle) return mix(get(child, Field.Deprel), isNext);
    if (get(child, Field.Marker) == particle) return mix(DOWN, isNext);
  }
  return mix(UP, isNext);
}

/** Reads the sense that the host wrote. `rank` is its place among the word's senses. */
export function setSense(rank: i32): void {
  set(Atom.PredLemmaSense, sense(SenseField.Id));
  set(Atom.SenseNumber, sense(SenseField.Number));
  set(Atom.SenseRank, 1 + min(rank, 4));
  set(Atom.SenseIsLemma, 1 + i32(sense(SenseField.Lemma) == get(predicate, Field.Lemma)));
  set(Atom.SenseParticle, placeOfParticle(sense(SenseField.Particle)));
  set(Atom.CoreRoles, sense(SenseField.CoreRoles));
  set(Atom.TagList, sense(SenseField.TagList));
  set(Atom.ThematicList, sense(SenseField.ThematicList));
  set(Atom.TagSet, 0);
  set(Atom.ThematicSet, 0);
  for (let role = 0; role < TYPED_ROLES; role++) {
    if (sense(SenseField.Tags + role)) add(Atom.TagSet, sense(SenseField.Tags + role));
    if (sense(SenseField.Thematics + role)) add(Atom.ThematicSet, sense(SenseField.Thematics + role));
  }
}

function setSubtree(word: i32): void {
  setWord(Atom.Word, word);
  set(Atom.Lemma, get(word, Field.Lemma));
  set(Atom.POS, get(word, Field.Pos));
  set(Atom.UPOS, get(word, Field.Upos));
  set(Atom.Deprel, get(word, Field.Deprel));
  set(Atom.Cluster, get(word, Field.Cluster));
  set(Atom.Suffix, get(word, Field.Suffix));
  set(Atom.Shape, get(word, Field.Shape));
  set(Atom.Marker, get(word, Field.Marker));
  set(Atom.Position, word < predicate ? 1 : word == predicate ? 2 : 3);
  const first = get(word, Field.LeftEdge);
  const last = get(word, Field.RightEdge);
  setWord(Atom.FirstWord, first);
  set(Atom.FirstPOS, get(first, Field.Pos));
  setWord(Atom.LastWord, last);
  set(Atom.Length, bucket(last - first + 1));
  set(Atom.ChildRelations, 1 | (get(word, Field.ChildRelations) & (SUBJECTS | AUXILIARIES | OBJECTS | (1 << Relation.Det))));
  setWord(Atom.WordBefore, wordAt(first - 1));
  setWord(Atom.WordAfter, wordAt(last + 1));

  for (let atom: i32 = Atom.ChildWordSet; atom <= Atom.ChildPOSSet; atom++) set(atom, 0);
  store<i32>(SOURCES + (Atom.ChildWordSet << 2), word);
  let left = 0;
  let right = 0;
  for (let child = get(word, Field.FirstChild); child; child = get(child, Field.NextSibling)) {
    if (relationOf(child) == Relation.Punct) continue;
    if (child > word) right = child;
    else if (!left) left = child;
    add(Atom.ChildWordSet, get(child, Field.Form));
    add(Atom.ChildDeprelSet, get(child, Field.Deprel));
    add(Atom.ChildPOSSet, get(child, Field.Pos));
  }
  setWord(Atom.LeftChildWord, left);
  set(Atom.LeftChildPOS, get(left, Field.Pos));
  setWord(Atom.RightChildWord, right);
  set(Atom.RightChildPOS, get(right, Field.Pos));
}

function setSiblings(word: i32): void {
  const left = get(word, Field.PreviousSibling);
  const right = get(word, Field.NextSibling);
  setWord(Atom.LeftSiblingWord, left);
  set(Atom.LeftSiblingPOS, get(left, Field.Pos));
  set(Atom.LeftSiblingSlot, slotOf(left));
  setWord(Atom.RightSiblingWord, right);
  set(Atom.RightSiblingSlot, slotOf(right));
  let nearer = 0;
  let farther = 0;
  for (let other = get(headOf(word), Field.FirstChild); other; other = get(other, Field.NextSibling)) {
    if (other == word || relationOf(other) != relationOf(word)) continue;
    if (abs(other - predicate) < abs(word - predicate)) nearer++;
    else farther++;
  }
  set(Atom.SiblingRank, 1 + min(nearer, 2) * 2 + min(farther, 1));
}

function kindOf(word: i32, slot: i32): i32 {
  if (isTerm(slot)) return slot;
  if (isAny(word, CLAUSES)) return Kind.Clause;
  if (isAny(word, (1 << Relation.Oblique) | (1 << Relation.Nmod))) return Kind.Oblique;
  const modifiers = (1 << Relation.Amod) | (1 << Relation.Compound) | (1 << Relation.Possessor);
  return isAny(word, modifiers) ? Kind.NounModifier : Kind.Other;
}

/** `top` is the last word on the way up from the predicate before the path turns down, or ends. */
function setFunction(word: i32, top: i32, isAncestor: bool): void {
  let slot = slotOf(word);
  let link = NONE;
  if (word == antecedent) {
    slot = antecedentSlot;
    link = antecedentLink;
  } else if (word == subject) {
    slot = subjectSlot();
    link = mix(subjectLink, Kind.Subject);
  } else if (isAncestor) {
    slot = mix(Kind.Governor, get(top, Field.Deprel));
  } else if (headOf(word) != anchor && isAny(word, SUBJECTS | OBJECTS)) {
    slot = mix(Kind.Other, slot);
  }
  set(Atom.Slot, slot);
  set(Atom.Link, link);
  set(Atom.Function, isAncestor && !isTerm(slot) ? Kind.Governor : kindOf(word, slot));
}

export function setCandidate(word: i32): void {
  setSubtree(word);
  setSiblings(word);
  let up = predicate;
  let down = word;
  let top = 0;
  let ups = 0;
  let downs = 0;
  // The two halves of each path are hashed apart, as the walk meets in the middle.
  let upRelations = UP, downRelations = DOWN, upTags = UP, downTags = DOWN, upShort = UP;
  let passed = 0;
  while (up != down) {
    if (get(up, Field.Depth) >= get(down, Field.Depth)) {
      upRelations = mix(upRelations, get(up, Field.Deprel));
      upTags = mix(upTags, get(up, Field.Pos));
      if (!isAny(up, TRANSPARENT)) upShort = mix(upShort, get(up, Field.Deprel));
      passed |= get(up, Field.ChildRelations);
      top = up;
      up = headOf(up);
      ups++;
    } else {
      downRelations = mix(downRelations, get(down, Field.Deprel));
      downTags = mix(downTags, get(down, Field.Pos));
      down = headOf(down);
      downs++;
    }
  }
  set(Atom.DeprelPath, mix(upRelations, downRelations));
  set(Atom.POSPath, mix(mix(upTags, get(up, Field.Pos)), downTags));
  set(Atom.ShortPath, mix(upShort, downRelations));
  set(Atom.PathShape, 1 + min(ups, 4) * 4 + min(downs, 3));
  set(Atom.Distance, mix(i32(word < predicate), bucket(abs(word - predicate))));
  const rivals = isAny(word, SUBJECTS) ? SUBJECTS : 1 << relationOf(word);
  const hasAuxiliary = (passed & (1 << Relation.Aux)) != 0;
  set(Atom.Blocked, 1 + i32((passed & rivals) != 0) + 2 * i32((passed & SUBJECTS) != 0) + 4 * i32(hasAuxiliary));
  set(Atom.AncestorLemma, ups ? get(up, Field.Lemma) : 0);
  set(Atom.AncestorPOS, ups ? get(up, Field.Pos) : 0);
  set(Atom.AncestorValency, ups ? 1 | (get(up, Field.ChildRelations) & (SUBJECTS | COMPLEMENTS | AUXILIARIES)) : 0);
  set(Atom.AncestorPosition, ups ? 1 + i32(word < up) + 2 * i32(word < predicate) + 4 * i32(up < predicate) : 0);
  setFunction(word, top, downs == 0);
}
