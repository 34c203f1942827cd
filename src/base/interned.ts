/**
 * The engine's own copy of a text, which is the one that literals are. Comparing two of those is comparing addresses, and
 * V8 compiles code a second time when it first meets a label that is another copy.
 */
export const interned = (text: string): string => Object.keys({ [text]: true })[0];
