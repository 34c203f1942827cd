import type { Random } from "../../../src/base/random.ts";
import type { CorpusSentence, CorpusToken, Span } from "../../../src/base/types.ts";

const SHARES = { headline: 0.15, noPunctuation: 0.04, noFullStop: 0.08, lowerCase: 0.12 };
const MAX_HEADLINE_WORDS = 14;

/** The sentence less the words that `isDropped` names, other than those that govern a word or head an argument. */
function without(sentence: CorpusSentence, isDropped: (token: CorpusToken, i: number) => boolean): CorpusSentence {
  const { tokens, frames = [] } = sentence;
  const needed = new Set([
    ...tokens.map(({ head }, i) => head ?? i),
    ...frames.flatMap((frame) => [frame.predicate, ...frame.arguments.map(({ head }) => head)]),
  ]);
  const kept = tokens.map((token, i) => needed.has(i) || !isDropped(token, i));
  const moved = (i: number): number => kept.slice(0, i).filter(Boolean).length;
  return {
    tokens: tokens
      .filter((_, i) => kept[i])
      .map((token) => ({ ...token, head: typeof token.head === "number" ? moved(token.head) : null })),
    frames: frames.map(({ predicate, sense, arguments: args }) => ({
      predicate: moved(predicate),
      sense,
      arguments: args.map(({ role, head, span }) => ({
        role,
        head: moved(head as number),
        span: (span as Span).map(moved) as Span,
      })),
    })),
  };
}

/**
 * Rewrites some model-labelled sentences as people type them: as headlines, without marks, in lower case. Their
 * labels came from the edited text, which is easier, so the network learns what it could not have told itself.
 */
export function roughen(sentence: CorpusSentence, random: Random): CorpusSentence {
  const { length } = sentence.tokens;
  const isFullStop = ({ text }: CorpusToken, i: number): boolean => text === "." && i === length - 1;
  if (length <= MAX_HEADLINE_WORDS && random() < SHARES.headline) {
    const short = without(sentence, (token, i) => isFullStop(token, i) || /^(a|an|the)$/i.test(token.text));
    const [first] = short.tokens;
    first.text = first.text[0].toUpperCase() + first.text.slice(1);
    return short;
  }
  let rough = sentence;
  if (random() < SHARES.noPunctuation) rough = without(sentence, ({ text }) => /^[.,;]$/.test(text));
  else if (random() < SHARES.noFullStop) rough = without(sentence, isFullStop);
  if (random() >= SHARES.lowerCase) return rough;
  // A lemma's rule says whether to keep capitals, which lowered words no longer show.
  const tokens = rough.tokens.map((token) => ({
    ...token,
    text: token.text.toLowerCase(),
    lemma: token.lemma?.toLowerCase(),
  }));
  return { ...rough, tokens };
}
