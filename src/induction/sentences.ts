import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { CorpusFrame, CorpusSentence, CorpusToken, Labeler, LabelRequest, Offsets, Word } from "../base/types.ts";
import { blocksOf, codecOf } from "../formats/corpus.ts";
import { cellOf, membersOf } from "../formats/json.ts";
import { parseJsonLine, sentencesOf as sentencesOfRecord } from "../formats/jsonl.ts";
import { LineError, type Place, show } from "../formats/place.ts";
import { splitWords } from "../text/split.ts";
import { textKeyOf, textPieces } from "./passages.ts";
import { passagesOf, type Shard } from "./shards.ts";

/** The longest sentence that may come with its own tree. Treebanks reach about 500 words. */
const MAX_TREE_WORDS = 1000;
/** A sentence has about one marked argument for every two words. */
const MAX_ARGUMENTS_A_WORD = 5;

export interface ReadingOptions {
  /** Called only for text that comes without trees. It should give the same labeler each time. */
  labeler?: () => Promise<Pick<Labeler, "parse">>;
  /** Names the corpus in errors, and its documents in clusters.jsonl. */
  source?: string;
}

/** Where a sentence is in the user's own files. */
export interface Origin {
  document: string;
  /** The id that a treebank gives the sentence. */
  id?: string;
  /** The sentence as a reader sees it. */
  text: string;
  /** Each word's place in `text`, and in the document. */
  inText: Offsets[];
  inDocument: Offsets[];
}

export interface TreeSentence {
  /** They have offsets where their spacing is known. */
  words: (Word & Partial<Offsets>)[];
  frames?: CorpusFrame[];
  origin: Origin;
}

const given = (value: string | undefined): string | undefined => (value === "_" ? undefined : value);

const toWord = (token: CorpusToken): Word => ({
  text: token.text,
  lemma: given(token.lemma) ?? token.text,
  upos: given(token.upos) ?? "",
  xpos: given(token.xpos) ?? "",
  head: token.head ?? null,
  deprel: token.deprel ?? "dep",
});

/** The places of words in a text that holds them in order, if it does. */
function findWords(text: string, words: readonly { text: string }[]): Offsets[] | undefined {
  const places: Offsets[] = [];
  for (const word of words) {
    const start = text.indexOf(word.text, places.at(-1)?.end);
    if (start < 0) return undefined;
    places.push({ start, end: start + word.text.length });
  }
  return places;
}

/** Words that come without offsets are placed as `srl label` places them: joined by single spaces. */
function placed(
  words: Word[],
  { text, tokens }: Pick<CorpusSentence, "text" | "tokens">,
  name: Pick<Origin, "document" | "id">,
  offset = 0,
): TreeSentence {
  const hasOffsets = tokens.every(({ start, end }) => Number.isInteger(start) && Number.isInteger(end));
  const inDocument = (tokens as Offsets[]).map(({ start, end }) => ({ start: start + offset, end: end + offset }));
  const inText = hasOffsets && text !== undefined && findWords(text, tokens);
  if (inText) {
    return {
      words: words.map((word, i) => ({ ...word, ...inText[i] })),
      origin: { ...name, text, inText, inDocument },
    };
  }
  const joined = tokens.map((token) => token.text).join(" ");
  const places = findWords(joined, tokens) as Offsets[];
  return { words, origin: { ...name, text: joined, inText: places, inDocument: hasOffsets ? inDocument : places } };
}

/** Reads a corpus's sentences with their trees: its own where it has them, else the labeler's. */
class SentenceReader {
  readonly #labeler: ReadingOptions["labeler"];
  readonly #source: string | undefined;

  constructor({ labeler, source }: ReadingOptions) {
    this.#labeler = labeler;
    this.#source = source;
  }

  async *rawText(shard: Shard): AsyncIterable<TreeSentence> {
    const source = this.#source;
    // CoNLL-2009's own files end in .txt, and their columns would be parsed as words with no sign of a fault.
    const row = /^1(\t[^\t\n]{1,200}){9}/m.exec(shard.text);
    if (row) {
      const line = shard.firstLine + shard.text.slice(0, row.index).split("\n").length - 1;
      const remedy = "name its format, as with --from conllu or --from conll09";
      throw new LineError({ source, line }, `this is a CoNLL row, and the corpus is read as raw text; ${remedy}`);
    }
    for (const { text, start, line } of passagesOf(shard)) {
      const document = this.#document(shard.format === "lines" ? line : undefined);
      const tokens = shard.format === "lines" ? splitWords(text) : [];
      if (tokens.length > 0 && tokens.length <= MAX_SENTENCE_WORDS) {
        yield placed(await this.#parseWords(tokens, { source, line }), { text, tokens }, { document }, start);
      } else yield* this.#parseText({ text }, { source, line }, document, start);
    }
  }

  async *columns({ text, firstLine, header }: Shard, format: "conllu" | "conll09"): AsyncIterable<TreeSentence> {
    const options = { source: this.#source, firstLine: header ? firstLine - 1 : firstLine };
    for (const block of blocksOf(header ? `${header}\n${text}` : text, format, options)) {
      for (const sentence of codecOf(format).parse(block)) {
        yield await this.#withTree(sentence, block, { document: this.#document(), id: sentence.id });
      }
    }
  }

  async *records({ text, firstLine, start = 0 }: Shard): AsyncIterable<TreeSentence> {
    for (const block of blocksOf(text, "jsonl", { source: this.#source, firstLine })) {
      const record = parseJsonLine(block.lines[0], block);
      const { id, format } = record;
      // A long number would be rounded if it were read as one.
      const name = typeof id === "number" ? cellOf(membersOf(block.lines[0]).get("id")) : id;
      const document = typeof name === "string" ? name : this.#document(block.line);
      const key = textKeyOf(record);
      if (key === undefined) {
        if (!["tokens", "sentences", "error"].some((known) => known in record)) {
          throw new LineError(block, 'the line needs "text", or "tokens" as a sentence has, or "sentences"');
        }
        for (const sentence of sentencesOfRecord(record, block))
          yield await this.#withTree(sentence, block, { document });
        continue;
      }
      const raw = record[key] ?? "";
      if (typeof raw !== "string") throw new LineError(block, `${key} must be a string, not ${show(raw)}`);
      if (format === "markdown" || format === "html") yield* this.#parseText({ text: raw, format }, block, document, 0);
      else if (format === undefined || format === "text") {
        for (const piece of textPieces(raw)) {
          yield* this.#parseText({ text: piece.text }, block, document, start + piece.start);
        }
      } else throw new LineError(block, `format must be "text", "markdown" or "html", not ${show(format)}`);
    }
  }

  #document(line?: number): string {
    return line === undefined ? (this.#source ?? "") : `${this.#source ?? ""}:${line}`;
  }

  #parser(place: Place): Promise<Pick<Labeler, "parse">> {
    if (this.#labeler) return this.#labeler();
    throw new LineError(place, "the text has no trees, and no labeler was given to parse it", "labeler_missing");
  }

  async *#parseText(request: LabelRequest, place: Place, document: string, start: number): AsyncIterable<TreeSentence> {
    for (const sentence of await (await this.#parser(place)).parse(request)) {
      yield placed(sentence.tokens.map(toWord), sentence, { document }, start);
    }
  }

  async #parseWords(tokens: readonly CorpusToken[], place: Place): Promise<Word[]> {
    const [parsed] = await (await this.#parser(place)).parse({
      sentences: [{ tokens: tokens.map(({ text }) => text) }],
    });
    return parsed.tokens.map(toWord);
  }

  async #withTree(
    sentence: CorpusSentence,
    place: Place,
    name: Pick<Origin, "document" | "id">,
  ): Promise<TreeSentence> {
    const { tokens, frames } = sentence;
    const hasTree = tokens.every(({ head, upos, xpos }) => head !== undefined && (upos ?? xpos) !== undefined);
    const limit = hasTree ? MAX_TREE_WORDS : MAX_SENTENCE_WORDS;
    if (tokens.length > limit) {
      const cause = `the sentence has ${tokens.length} words, and at most ${limit} are allowed`;
      throw new LineError(place, cause, "sentence_too_long");
    }
    const marked = frames?.reduce((sum, frame) => sum + frame.arguments.length, 0) ?? 0;
    if (marked > MAX_ARGUMENTS_A_WORD * tokens.length) {
      const cause = `the sentence marks ${marked} arguments, and at most ${MAX_ARGUMENTS_A_WORD} a word are allowed`;
      throw new LineError(place, cause, "sentence_too_long");
    }
    const words = hasTree ? tokens.map(toWord) : await this.#parseWords(tokens, place);
    return { ...placed(words, sentence, name), frames };
  }
}

/** A shard's sentences, with their trees and their places in the corpus. */
export function sentencesOf(shard: Shard, options: ReadingOptions): AsyncIterable<TreeSentence> {
  const reader = new SentenceReader(options);
  if (shard.format === "text" || shard.format === "lines") return reader.rawText(shard);
  return shard.format === "jsonl" ? reader.records(shard) : reader.columns(shard, shard.format);
}
