import type { CorpusSentence } from "../../../src/base/types.ts";
import { writeCorpus } from "../../../src/formats/corpus.ts";
import type { Arg2vec } from "../../../src/induction/arg2vec.ts";
import type { Assignment, InductionSettings, ScoredArgument } from "../../../src/induction/index.ts";
import { induce } from "../../../src/runtime/node-induction.ts";
import { isVerb } from "../../../src/syntax/tree.ts";

export type System = InductionSettings;

const PAPER: System = { seeds: "surface", coupling: false };

/** The paper's systems, then ours with one part changed at a time. */
export const SYSTEMS: [name: string, system: System][] = [
  ["Syntactic function (baseline)", { ...PAPER, clustering: "none" }],
  ["Agglomerative, head words", { ...PAPER, clustering: "agglomerative", vectors: "words" }],
  ["LP, word2vec", { ...PAPER, vectors: "word2vec" }],
  ["LP, arg2vec (the paper)", PAPER],
  ["**Default:** deep seeds, LP, arg2vec, coupling", {}],
  ["Default with no merging", { clustering: "none" }],
  ["Default, agglomerative for the LP", { clustering: "agglomerative" }],
  ["Default, word2vec for arg2vec", { vectors: "word2vec" }],
  ["Default with no coupling", { coupling: false }],
  ["Guided: default with `--guide english`", { guide: "english" }],
];

/** Keeps the frames of verbs, without the continuations and references, which are no roles of their own. */
export const verbFramesOnly = ({ tokens, frames = [] }: CorpusSentence): CorpusSentence => ({
  tokens,
  frames: frames
    .filter(({ predicate }) => isVerb(tokens[predicate]))
    .map((frame) => ({ ...frame, arguments: frame.arguments.filter(({ role }) => !/^[CR]-/.test(role)) })),
});

export const hideRoles = ({ tokens, frames }: CorpusSentence): CorpusSentence => ({
  tokens,
  frames: frames?.map(({ predicate, arguments: marked }) => ({
    predicate,
    sense: "",
    arguments: marked.map(({ head }) => ({ role: "ARG", head })),
  })),
});

/** Induces `corpus`, and gives each argument of `gold`, which has the same words, its cluster. */
export async function clusterGold(
  corpus: CorpusSentence[],
  gold: CorpusSentence[],
  system: System & { model: Arg2vec },
): Promise<{ scored: ScoredArgument[]; found: number }> {
  const result = await induce(writeCorpus(corpus, "conllu").split("\n"), { format: "conllu", maps: false, ...system });
  const clusters = new Map<string, string>();
  for await (const piece of result.clusters()) {
    for (const line of piece.split("\n").slice(0, -1)) {
      const { sentence, predicate, head, verb, cluster }: Assignment = JSON.parse(line);
      clusters.set(`${sentence} ${predicate} ${head}`, `${verb} ${cluster}`);
    }
  }
  const scored = gold.flatMap(({ tokens, frames = [] }, sentence) =>
    frames.flatMap(({ predicate, arguments: marked }) =>
      marked.map(({ role, head }) => ({
        verb: (tokens[predicate].lemma ?? tokens[predicate].text).toLowerCase(),
        role,
        cluster: clusters.get(`${sentence} ${predicate} ${head}`),
      })),
    ),
  );
  return { scored, found: clusters.size };
}
