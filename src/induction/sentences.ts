import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { CorpusFrame, CorpusToken, Labeler, Offsets, Word } from "../base/types.ts";
import { blocksOf, codecOf } from "../formats/corpus.ts";
import { LineError, type Place } from "../formats/place.ts";
import { splitWords } from "../text/split.ts";
import { passagesOf, type Shard } from "./shards.ts";

/** The longest sentence that may come with its own tree. Treebanks reach about 500 words. */
const MAX_TREE_WORDS = 1000;
/** A sentence has about one marked argument for every two words. */
const MAX_ARGUMENTS_A_WORD = 5;

export interface ReadingOptions {
  /** Called only for text that comes without trees. It should give the same labeler each time. */
  labeler?: () => Promise<Pick<Labeler, "parse">>;
  /** Names the corpus in errors. */
  source?: string;
}

export interface TreeSentence {
  words: (Word & Partial<Offsets>)[];
  frames?: CorpusFrame[];
}

const given = (value: string | undefined): string | undefined => (value === "_" ? undefined : value);

const toWord = (token: CorpusToken): Word => ({
  ...token,
  lemma: given(token.lemma) ?? token.text,
  upos: given(token.upos) ?? "",
  xpos: given(token.xpos) ?? "",
  head: token.head ?? null,
  deprel: token.deprel ?? "dep",
});

/** A shard's sentences with their trees: the corpus's own where it has them, else the labeler's. */
export async function* sentencesOf(shard: Shard, { labeler, source }: ReadingOptions): AsyncIterable<TreeSentence> {
  const parser = (place: Place): Promise<Pick<Labeler, "parse">> => {
    if (labeler) return labeler();
    throw new LineError(place, "the text has no trees, and no labeler was given to parse it", "labeler_missing");
  };
  const { format, text, firstLine } = shard;
  if (format === "text" || format === "lines") {
    // CoNLL-2009's own files end in .txt, and their columns would be parsed as words with no sign of a fault.
    const row = /^1(\t[^\t\n]{1,200}){9}/m.exec(text);
    if (row) {
      const line = firstLine + text.slice(0, row.index).split("\n").length - 1;
      const remedy = "name its format, as with --from conllu or --from conll09";
      throw new LineError({ source, line }, `this is a CoNLL row, and the corpus is read as raw text; ${remedy}`);
    }
    for (const passage of passagesOf(shard)) {
      const tokens = format === "lines" ? splitWords(passage).map((word) => word.text) : [];
      const isSentence = tokens.length > 0 && tokens.length <= MAX_SENTENCE_WORDS;
      const request = isSentence ? { sentences: [{ tokens }] } : passage;
      for (const sentence of await (await parser({ source, line: firstLine })).parse(request)) {
        yield { words: sentence.tokens };
      }
    }
    return;
  }
  for (const block of blocksOf(text, format, { source, firstLine })) {
    for (const { tokens, frames } of codecOf(format).parse(block)) {
      const hasTree = tokens.every(({ head, upos, xpos }) => head !== undefined && (upos ?? xpos) !== undefined);
      const limit = hasTree ? MAX_TREE_WORDS : MAX_SENTENCE_WORDS;
      if (tokens.length > limit) {
        const cause = `the sentence has ${tokens.length} words, and at most ${limit} are allowed`;
        throw new LineError(block, cause, "sentence_too_long");
      }
      const marked = frames?.reduce((sum, frame) => sum + frame.arguments.length, 0) ?? 0;
      if (marked > MAX_ARGUMENTS_A_WORD * tokens.length) {
        const cause = `the sentence marks ${marked} arguments, and at most ${MAX_ARGUMENTS_A_WORD} a word are allowed`;
        throw new LineError(block, cause, "sentence_too_long");
      }
      if (hasTree) {
        yield { words: tokens.map(toWord), frames };
        continue;
      }
      const [parsed] = await (await parser(block)).parse({
        sentences: [{ tokens: tokens.map((token) => token.text) }],
      });
      yield { words: parsed.tokens, frames };
    }
  }
}
