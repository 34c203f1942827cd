// A list's item is labeled as one sentence with its lead-in, and then comes back alone.
import type { Argument, Frame, Offsets, Sentence, Span, Token } from "../base/types.ts";
import type { Triple } from "../facts/types.ts";
import type { Lead } from "../text/lists.ts";
import { inSource, type MappedText, MappedWriter } from "../text/mapped.ts";
import type { TextSentence } from "../text/split.ts";
import { depthOf } from "./reading.ts";
import type { InputSentence } from "./request.ts";

interface Joined {
  /** The item's marker, which is not read, then the lead-in, then the rest of the item. Its offsets are its own. */
  whole: InputSentence;
  way: MappedText;
  /** Where each of those pieces starts in it. */
  starts: number[];
}

function join(item: InputSentence, { parts, markers }: Lead): Joined {
  const pieceOf = (tokens: TextSentence["tokens"]): TextSentence => {
    const [{ start }, { end }] = [tokens[0], tokens[tokens.length - 1]];
    return { text: item.text.slice(start - item.start, end - item.start), start, end, tokens };
  };
  const marks = item.tokens.slice(0, markers).map((token) => ({ ...token, reading: "" }));
  const writer = new MappedWriter();
  const pieces = [...(markers > 0 ? [pieceOf(marks)] : []), ...parts, pieceOf(item.tokens.slice(markers))];
  const starts: number[] = [];
  const tokens = pieces.flatMap(({ text, start, end, tokens: own }, i) => {
    if (i > 0) writer.add(" ", start, start);
    starts.push(writer.length);
    const shift = writer.length - start;
    writer.add(text, start, end);
    return own.map((token) => ({ ...token, start: token.start + shift, end: token.end + shift }));
  });
  const way = writer.finish();
  return { whole: { text: way.text, start: 0, end: way.text.length, tokens, parsed: false }, way, starts };
}

export const withLead = (item: InputSentence): InputSentence => (item.lead ? join(item, item.lead).whole : item);

/** The item's word that is nearest to the root takes its place, and that of every other head in the lead-in. */
function ownTokens(item: InputSentence, whole: Token[], [from, to]: Span): Token[] {
  let top = to;
  for (let word = to + 1; word < whole.length; word++) if (depthOf(whole, word) < depthOf(whole, top)) top = word;
  return item.tokens.map(({ start, end }, i) => {
    const word = i < from ? i : i + to - from;
    const { head } = whole[word];
    if (word === top) return { ...whole[word], start, end, head: null, deprel: "root" };
    return { ...whole[word], start, end, head: (head !== null && head >= to ? head : top) - (to - from) };
  });
}

/** A span counts the item's own tokens, so an argument in the lead-in has no place in the frame. */
function ownFrame(item: InputSentence, frame: Frame, [from, to]: Span): Frame {
  const kept = frame.arguments.filter(({ head }) => head >= to);
  const own = kept.map((argument): Argument => {
    const span: Span = [Math.max(argument.span[0], to) - (to - from), argument.span[1] - (to - from)];
    const [{ start }, { end }] = [item.tokens[span[0]], item.tokens[span[1] - 1]];
    const begun = argument.role.replace(/^C-(?=ARG)/, "");
    const role = kept.some((other) => other.role === begun) ? argument.role : begun;
    const text = item.text.slice(start - item.start, end - item.start);
    return { ...argument, role, head: argument.head - (to - from), span, text, start, end };
  });
  return { ...frame, predicate: frame.predicate - (to - from), arguments: own };
}

/** The triples of the item's events, whose parts may lie in the lead-in. `skipped` frames are the lead-in's. */
function ownTriples(triples: Triple[], skipped: number, { way, starts }: Joined): Triple[] {
  const isOwn = ({ frame, object }: Triple): boolean =>
    frame === null ? (object as Offsets).start >= starts[starts.length - 1] : frame >= skipped;
  const own = triples.filter(isOwn);
  for (const triple of own) {
    const { subject, relation, object, adjuncts, within } = triple;
    if (triple.frame !== null) triple.frame -= skipped;
    if (within && within.frame !== null) within.frame = within.frame < skipped ? null : within.frame - skipped;
    for (const part of [subject, relation, object, ...adjuncts]) {
      if (!part) continue;
      // A participant is a slice of the request's text, so one that would span two pieces keeps the last.
      const cut = part === relation ? 0 : (starts.findLast((start) => start < part.end) ?? 0) - part.start;
      if (cut > 0) [part.text, part.start] = [part.text.slice(cut), part.start + cut];
      [part.start, part.end] = inSource(way, part);
    }
  }
  return own;
}

/** Takes the labels of `withLead(item)`. */
export function withoutLead(item: InputSentence, whole: Sentence): Sentence {
  const { text, start, end, lead } = item;
  if (!lead) return whole;
  const borrowed: Span = [lead.markers, lead.markers + whole.tokens.length - item.tokens.length];
  const frames = whole.frames
    .filter(({ predicate }) => predicate >= borrowed[1])
    .map((frame) => ownFrame(item, frame, borrowed));
  const sentence: Sentence = { text, start, end, tokens: ownTokens(item, whole.tokens, borrowed), frames };
  if (whole.triples) {
    const skipped = whole.frames.length - frames.length;
    sentence.triples = ownTriples(whole.triples, skipped, join(item, lead));
  }
  return sentence;
}
