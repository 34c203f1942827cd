/** The longest sentence that is analysed whole. Raw text is split at it; given tokens and trees past it are refused. */
export const MAX_SENTENCE_WORDS = 256;

/** How deep the elements of HTML and the blocks of Markdown may nest. Chromium's parser stops at the same depth. */
export const MAX_NESTING = 512;
