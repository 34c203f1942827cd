// The current sentence. Words count from 1; word 0 is the root's head and stands for any word that is not there.
import { MAX_SENTENCE_WORDS } from "../../src/base/limits";
import { Field, Relation } from "../../src/roles/classifiers/layout";

export const WORDS = memory.data((MAX_SENTENCE_WORDS + 1) * Field.Count * 4, 16);
export let wordCount = 0;

/** The value of an atom that is known to have none. An atom of 0 is absent, and gives no feature at all. */
export const NONE = 1;

@inline export function get(word: i32, field: i32): i32 {
  return load<i32>(WORDS + ((word * Field.Count + field) << 2));
}

@inline function put(word: i32, field: i32, value: i32): void {
  store<i32>(WORDS + ((word * Field.Count + field) << 2), value);
}

@inline export function mix(hash: i32, value: i32): i32 {
  const product = (rotl<i32>(hash, 13) + value) * <i32>0x9e3779b1;
  return product ^ (product >>> 15);
}

@inline export function headOf(word: i32): i32 {
  return get(word, Field.Head);
}

@inline export function relationOf(word: i32): i32 {
  return get(word, Field.Relation);
}

/** `relations` has a bit for each relation. */
@inline export function isAny(word: i32, relations: i32): bool {
  return ((1 << relationOf(word)) & relations) != 0;
}

@inline export function hasChild(word: i32, relations: i32): bool {
  return (get(word, Field.ChildRelations) & relations) != 0;
}

@inline export function wordAt(position: i32): i32 {
  return position >= 1 && position <= wordCount ? position : 0;
}

/** The child with one of the relations that stands nearest its head. */
export function childWith(word: i32, relations: i32): i32 {
  if (!hasChild(word, relations)) return 0;
  let found = 0;
  for (let child = get(word, Field.FirstChild); child; child = get(child, Field.NextSibling)) {
    if (isAny(child, relations) && (!found || child < word)) found = child;
  }
  return found;
}

function markerOf(word: i32): i32 {
  let marker = NONE;
  for (let child = get(word, Field.FirstChild); child; child = get(child, Field.NextSibling)) {
    if (!isAny(child, (1 << Relation.Case) | (1 << Relation.Mark))) continue;
    let lemma = get(child, Field.Lemma);
    const fixed = childWith(child, 1 << Relation.Fixed);
    if (fixed) lemma = mix(lemma, get(fixed, Field.Lemma));
    marker = marker == NONE ? lemma : mix(marker, lemma);
  }
  return marker;
}

/** Derives the fields that the host does not write. Returns false if the heads hold a cycle. */
export function indexTree(count: i32): bool {
  wordCount = count;
  for (let field: i32 = Field.Form; field <= Field.Cluster; field++) put(0, field, NONE);
  for (let word = 0; word <= count; word++) {
    for (let field: i32 = Field.FirstChild; field <= Field.Depth; field++) put(word, field, 0);
    put(word, Field.LeftEdge, word);
    put(word, Field.RightEdge, word);
  }
  for (let word = count; word > 0; word--) {
    const head = headOf(word);
    if (!head) continue;
    const next = get(head, Field.FirstChild);
    put(word, Field.NextSibling, next);
    if (next) put(next, Field.PreviousSibling, word);
    put(head, Field.FirstChild, word);
    put(head, Field.ChildRelations, get(head, Field.ChildRelations) | (1 << relationOf(word)));
  }
  put(0, Field.Marker, NONE);
  for (let word = 1; word <= count; word++) {
    put(word, Field.Marker, markerOf(word));
    const counts = relationOf(word) != Relation.Punct;
    let depth = 1;
    for (let above = headOf(word); above; above = headOf(above)) {
      if (++depth > count) return false;
      if (!counts) continue;
      put(above, Field.LeftEdge, min(word, get(above, Field.LeftEdge)));
      put(above, Field.RightEdge, max(word, get(above, Field.RightEdge)));
    }
    put(word, Field.Depth, depth);
  }
  return true;
}
