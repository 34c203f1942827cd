import type { NetworkShape } from "../../../src/network/shape.ts";
import { Tree } from "../../../src/syntax/tree.ts";
import type { CorpusSentence, Span } from "../../../src/types.ts";
import { goldWords, type Instance, parsedWords } from "./instances.ts";

/** The sentence under its gold tree or its last parse. Arguments keep their heads, or get them from that tree. */
export function withTree(instance: Instance, shape: NetworkShape, kind: "gold" | "parsed"): CorpusSentence {
  const tokens = kind === "gold" ? goldWords(instance) : parsedWords(instance, shape);
  const tree = new Tree(tokens);
  const frames = instance.sentence.frames?.map((frame) => ({
    ...frame,
    arguments: frame.arguments.map((argument) => ({
      ...argument,
      head: argument.head ?? tree.headOf(argument.span as Span),
    })),
  }));
  return { ...instance.sentence, tokens, frames };
}
