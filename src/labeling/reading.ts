// The words that the model reads are not always the tokens that the caller gets. This is the way there and back.
// Objects are made field by field, as elsewhere: a spread changes their hidden class, and V8 compiles their readers again.

import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import { mapPacked } from "../base/packed.ts";
import type { Argument, Frame, ParsedSentence, Sentence, Span, Token } from "../base/types.ts";
import type { Triple } from "../facts/types.ts";
import type { Piece, TextRules } from "../language/text-rules.ts";
import { clean, OBJECT } from "../text/clean.ts";
import { unmapped } from "../text/mapped.ts";
import { mayHaveOrnaments, ornamentsOf } from "./ornaments.ts";
import type { InputSentence } from "./request.ts";

/** A sentence as it is written, and as the model reads it. Most often the two are one object. */
export interface Reading {
  written: InputSentence;
  read: InputSentence;
  /** For each word that is read, the index of its written token. */
  owners: number[];
}

type InputToken = InputSentence["tokens"][number];

/** What the model reads for inline code: a name. */
const CODE_NAME = "Xyz";
/** A given token like this has nothing to clean. */
const PLAIN = /^[!-_a-~’]*$/;

const isContraction = (word: string, rules: TextRules): boolean => (rules.cut(word, () => "")?.length ?? 0) > 1;
const isAsRead = ({ reading }: InputToken): boolean => reading === undefined;
const isCode = ({ reading }: InputToken): boolean => reading?.[0] === OBJECT;

/** The words that are read for each token; `undefined` where that is the token. */
function piecesOf({ tokens, parsed, predicates }: InputSentence, tokenized: boolean, rules: TextRules) {
  const words = mapPacked(tokens, (token) => {
    if (isCode(token)) return CODE_NAME;
    return tokenized && !PLAIN.test(token.text)
      ? clean(unmapped(token.text), rules).text
      : (token.reading ?? token.text);
  });
  const isOrnament = tokenized ? undefined : ornamentsOf(words, tokens, rules);
  let room = MAX_SENTENCE_WORDS - words.length;
  return mapPacked(words, (word, i): Piece[] | undefined => {
    const isUnread = word === "" || isOrnament?.(i);
    const pieces = isUnread ? [] : tokenized ? rules.recut(words, i) : undefined;
    // A given contraction with no negation is read as it was typed.
    if (tokenized && !pieces && word !== tokens[i].text && isContraction(word, rules)) return undefined;
    // The caller's tree and predicates need their words.
    const isNeeded = pieces?.length === 0 && (parsed || predicates?.includes(i));
    const fits = pieces && pieces.length - 1 <= room;
    if (!fits || isNeeded) return word === tokens[i].text || word === "" ? undefined : [{ text: word }];
    room -= pieces.length - 1;
    return pieces;
  });
}

/** Mends words, cuts the caller's negations from their verbs, and leaves out ornaments. */
export function readingOf(written: InputSentence, tokenized: boolean, rules: TextRules): Reading {
  const isPlain = !tokenized && written.tokens.every(isAsRead) && !mayHaveOrnaments(written.tokens, rules);
  const pieces = isPlain ? [] : piecesOf(written, tokenized, rules);
  if (pieces.every((some) => !some) || pieces.every((some) => some?.length === 0)) {
    return { written, read: written, owners: [] };
  }
  const owners: number[] = [];
  /** For each token, its first word. */
  const firsts: number[] = [];
  const words = written.tokens.flatMap(({ reading: _, ...token }, i): InputToken[] => {
    const own = pieces[i] ?? [token];
    firsts.push(owners.length);
    const isExact = own.reduce((length, { text }) => length + text.length, 0) === token.text.length;
    let start = token.start;
    return own.map(({ text, ...layers }, n) => {
      owners.push(i);
      const offsets = isExact ? { start, end: start + text.length } : { start: token.start, end: token.end };
      start = offsets.end;
      if (n === 0 && !tokenized) return { text, start: offsets.start, end: offsets.end };
      if (n === 0) return { ...token, text, ...offsets };
      // In a tree, "not" hangs on the verb that its auxiliary helps.
      const head = /^(?:aux|cop)/.test(token.deprel ?? "") ? token.head : i;
      return { text, ...offsets, ...(written.parsed && { ...layers, head }) };
    });
  });
  const tokens = mapPacked(words, (word) =>
    typeof word.head === "number" ? { ...word, head: firsts[word.head] } : word,
  );
  const predicates = written.predicates?.map((predicate) => firsts[predicate]);
  const { text, start, end, parsed } = written;
  return {
    written,
    read: Object.assign({ text, start, end, tokens }, { parsed }, predicates && { predicates }),
    owners,
  };
}

/** The model's answer as a sentence, still of the words that it read. Code is no predicate, and a token is one at most. */
export function asRead({ written, read, owners }: Reading, tokens: Token[], frames: Frame[]): Sentence {
  const { text, start, end, split } = written;
  if (read !== written) {
    for (const [i, token] of tokens.entries()) {
      const owner = written.tokens[owners[i]];
      if (isCode(owner)) token.text = token.lemma = owner.text;
    }
    const ownerOf = (frame: Frame | undefined): InputToken | undefined =>
      frame && written.tokens[owners[frame.predicate]];
    frames = frames.filter(
      (frame, i, all) => !isCode(ownerOf(frame) as InputToken) && ownerOf(frame) !== ownerOf(all[i - 1]),
    );
  }
  return split ? { text, start, end, split, tokens, frames } : { text, start, end, tokens, frames };
}

export function depthOf(words: readonly Token[], word: number): number {
  let depth = 0;
  for (let head = words[word].head; head !== null; head = words[head].head) depth++;
  return depth;
}

/** Of a token's words, the nearest to the root gives its tags and its head. That keeps the tree free of cycles. */
function foldTokens({ written, owners }: Reading, words: Token[]): Token[] {
  const tops: (number | undefined)[] = [];
  for (const [word, owner] of owners.entries()) {
    const top = tops[owner];
    if (top === undefined || depthOf(words, word) < depthOf(words, top)) tops[owner] = word;
  }
  const root = owners[words.findIndex(({ head }) => head === null)];
  return written.tokens.map(({ text, start, end }, i) => {
    const top = tops[i];
    if (top !== undefined) {
      const { lemma, upos, xpos, head, deprel } = words[top];
      return { text, start, end, lemma, upos, xpos, head: head === null ? null : owners[head], deprel };
    }
    // What was not read hangs on the word after it, and so falls in no phrase that ends before it.
    const head = i < owners[0] ? root : (owners.find((owner) => owner > i) ?? root);
    const [upos, deprel] = /^(?!#+$)[\p{Emoji}\p{L}:@]/u.test(text) ? ["SYM", "discourse"] : ["PUNCT", "punct"];
    return { text, start, end, lemma: text, upos, xpos: "NFP", head, deprel };
  });
}

const rankOf = ({ role }: Argument): number => (role === "ARGM-NEG" ? 0 : /^ARG\d/.test(role) ? 1 : 2);

/** Two arguments may meet in one token, as in "won't". The negation has it first, even where it is the predicate too. */
function foldFrame(frame: Frame, owners: number[], { text, start: origin, tokens }: ParsedSentence): Frame {
  const predicate = owners[frame.predicate];
  const taken = new Set([predicate]);
  const kept: Argument[] = [];
  for (const argument of frame.arguments.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const head = owners[argument.head];
    if (taken.has(head) && !(rankOf(argument) === 0 && head === predicate)) continue;
    const span: Span = [owners[argument.span[0]], owners[argument.span[1] - 1] + 1];
    if (span[0] < head && taken.has(span[0])) span[0]++;
    if (span[1] - 1 > head && taken.has(span[1] - 1)) span[1]--;
    taken
      .add(span[0])
      .add(span[1] - 1)
      .add(head);
    const [{ start }, { end }] = [tokens[span[0]], tokens[span[1] - 1]];
    const { role, name, score, description } = argument;
    const folded = { role, name, head, span, text: text.slice(start - origin, end - origin), start, end, score };
    kept.push(description ? { ...folded, description } : folded);
  }
  const { lemma, sense, score, factual } = frame;
  kept.sort((a, b) => a.head - b.head);
  return { predicate, text: tokens[predicate].text, lemma, sense, score, factual, arguments: kept };
}

/** A name's lemma was copied from the sentence's text, and must group with the same name where that is tidy. */
function mendNames({ written }: Reading, triples: readonly Triple[]): void {
  const mended = written.tokens.filter((token) => token.reading && !isCode(token));
  for (const part of triples.flatMap(({ subject, object, adjuncts }) => [subject, object, ...adjuncts])) {
    if (!part) continue;
    for (const { text, reading } of mended)
      part.lemma = part.lemma.replace(text.replace(/\s+/g, " "), () => reading as string);
  }
}

/** Turns a sentence of the words that were read into one of the tokens that were written. */
export function asWritten(reading: Reading, sentence: Sentence): Sentence {
  if (reading.read === reading.written) return sentence;
  mendNames(reading, sentence.triples ?? []);
  sentence.tokens = foldTokens(reading, sentence.tokens);
  sentence.frames = mapPacked(sentence.frames, (frame) => foldFrame(frame, reading.owners, sentence));
  return sentence;
}
