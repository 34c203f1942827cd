/** Rows written with spaces, as tab-separated lines. */
export const table = (text) =>
  `${text
    .trim()
    .split("\n")
    .map((line) => (line.trim().startsWith("#") ? line.trim() : line.trim().split(/ +/).join("\t")))
    .join("\n")}\n\n`;

export const CONLLU = table(`
  # newdoc id = notes
  # sent_id = notes-1
  # text = Mara didn't sell boats.
  1   Mara   Mara PROPN NNP Number=Sing  4 nsubj  4:nsubj  _             _       ARG0
  2-3 didn't _    _     _   _            _ _      _        _             _       _
  2   did    do   AUX   VBD Tense=Past   4 aux    4:aux    _             _       _
  3   n't    not  PART  RB  _            4 advmod 4:advmod _             _       ARGM-NEG
  4   sell   sell VERB  VB  VerbForm=Inf 0 root   0:root   _             sell.01 V
  4.1 sell   sell VERB  VB  _            _ _      4:conj   CopyOf=4      _       _
  5   boats  boat NOUN  NNS Number=Plur  4 obj    4:obj    SpaceAfter=No _       ARG1
  6   .      .    PUNCT .   _            4 punct  4:punct  _             _       _

  # sent_id = notes-2
  # text = Thanks
  1 Thanks thanks NOUN NN _ 0 root 0:root _ _`);

/**
 * A result's sentence from `word/lemma/UPOS/XPOS/head/deprel` items, with heads from 1, and from frames given as
 * `[predicate, sense, ...[role, start, end, head, name]]`.
 */
export function sentenceOf(words, ...frames) {
  let cursor = 0;
  const tokens = words.split(/\s+/).map((item) => {
    const [text, lemma, upos, xpos, head, deprel] = item.split("/");
    const start = cursor;
    cursor += text.length + 1;
    return { text, start, end: cursor - 1, lemma, upos, xpos, head: head === "0" ? null : head - 1, deprel };
  });
  const text = tokens.map((token) => token.text).join(" ");
  const argumentOf = ([role, from, to, head = from, name = "role"]) => {
    const [start, end] = [tokens[from].start, tokens[to - 1].end];
    return { role, name, head, span: [from, to], text: text.slice(start, end), start, end, score: 0.5 };
  };
  return {
    text,
    start: 0,
    end: text.length,
    tokens,
    frames: frames.map(([predicate, sense, ...args]) => {
      const { text, lemma } = tokens[predicate];
      return { predicate, text, lemma, sense, score: 0.75, arguments: args.map(argumentOf) };
    }),
  };
}

export const SOLD = sentenceOf(
  "Mara/Mara/PROPN/NNP/3/nsubj may/may/AUX/MD/3/aux sell/sell/VERB/VB/0/root old/old/ADJ/JJ/5/amod boats/boat/NOUN/NNS/3/obj ././PUNCT/./3/punct",
  [2, "sell.01", ["ARG0", 0, 1, 0, "agent"], ["ARGM-MOD", 1, 2, 1, "modality"], ["ARG1", 3, 5, 4, "theme"]],
  [3, "old.01", ["ARG1", 4, 5, 4, "theme"]],
);
