/** The longest sentence that is analysed whole. Raw text is split at it; given tokens and trees past it are refused. */
export const MAX_SENTENCE_WORDS = 256;
