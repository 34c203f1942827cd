import { chunksOf } from "../../../src/base/chunks.ts";
import { softmax } from "../../../src/base/probability.ts";
import type { CorpusFrame, CorpusSentence } from "../../../src/base/types.ts";
import { Analyzer, type Question } from "../../../src/labeling/analyzer.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { BATCH_WORDS } from "../../../src/model/model.ts";
import { Pack } from "../../../src/model/pack.ts";
import { type Candidate, candidatesOf, type ScoredPredicate } from "../../../src/roles/candidates.ts";
import { PAPER_LAMBDA } from "../../../src/roles/joint/gains.ts";
import { JointSolver } from "../../../src/roles/joint/solver.ts";
import { DEFAULT_MIXTURE, type Mixture, type RolesMeta } from "../../../src/roles/mixture.ts";
import type { Policy } from "../../../src/roles/policy.ts";
import type { Host } from "../../../src/runtime/host.ts";
import { host as nodeHost } from "../../../src/runtime/node.ts";
import type { HeldOut } from "./inputs.ts";
import { type Setting, settingsOf } from "./settings.ts";

/** A held-out predicate: what the scorers say of it, and the truth. */
interface Case extends ScoredPredicate {
  /** The network's scores of the senses on offer, and the place of the right one or -1. */
  senses: { scores: number[]; right: number };
  gold: CorpusFrame["arguments"];
  /** Which of an argument's two forms the corpus marks. */
  measures: ("head" | "span")[];
}

type Steps = Partial<Record<keyof Mixture, number>>;

const DECISION_STEPS: Steps = {
  headBias: 0.3,
  headNetwork: 0.1,
  headFeatures: 0.1,
  headSpan: 0.1,
  roleNetwork: 0.15,
  roleFeatures: 0.15,
  spanStrays: 0.4,
};
const SCORE_STEPS: Steps = { scoreRole: 0.1, scoreSpan: 0.1, scoreBias: 0.2 };
/** A climb ends on the nearest hill. A strong network's best weights lie far from the default's, so one starts there too. */
const STARTS: Mixture[] = [
  DEFAULT_MIXTURE,
  { ...DEFAULT_MIXTURE, headFeatures: 0.1, headBias: -0.9, roleNetwork: 0.45, roleFeatures: 0.05 },
];
/** A step must gain this much, so that the weights do not follow the held-out data's noise. */
const MIN_GAIN = 3e-4;

async function casesOf(analyzer: Analyzer, sentences: CorpusSentence[], setting: Setting): Promise<Case[]> {
  const marked = sentences.flatMap(({ frames = [] }) => frames.flatMap((frame) => frame.arguments));
  const measures = (["head", "span"] as const).filter((measure) =>
    marked.some((argument) => argument[measure] !== undefined),
  );
  const cases: Case[] = [];
  for (const batch of chunksOf(sentences, ({ tokens }) => tokens.length, BATCH_WORDS)) {
    const questions = batch.map(({ tokens, frames = [] }): Question => {
      const parsed = setting === "trees";
      const given = tokens.map((token) => ({ ...(parsed ? token : { text: token.text }), start: 0, end: 0 }));
      return {
        sentence: { tokens: given, parsed, predicates: frames.map(({ predicate }) => predicate) },
        choice: "given",
      };
    });
    for (const [s, { predicates }] of (await analyzer.analyze(questions)).entries()) {
      for (const [p, { evidence, query, sense: chosen, scores }] of predicates.entries()) {
        const { sense, arguments: gold } = (batch[s].frames as CorpusFrame[])[p];
        const right = query.matches.findIndex(({ index }) => analyzer.lexicon.senseAt(index) === sense);
        const senses = { scores: scores.senses, right };
        cases.push({
          query,
          sense: chosen,
          evidence,
          senses,
          gold: gold.filter(({ role }) => role !== "C-V"),
          measures,
        });
      }
    }
  }
  return cases;
}

const isRight = ({ role, head, span }: Candidate, { gold }: Case, measure: "head" | "span"): boolean =>
  gold.some(
    (other) =>
      other.role === role &&
      (measure === "head" ? other.head === head : other.span?.[0] === span[0] && other.span[1] === span[1]),
  );

/** F1 over heads and spans together, and the mean log-likelihood of the scores. */
async function judge(
  cases: Case[],
  mixture: Mixture,
  policy: Policy,
  solver: JointSolver,
): Promise<{ f1: number; fit: number }> {
  let [right, found, expected, likelihood] = [0, 0, 0, 0];
  for (const item of cases) {
    expected += item.gold.length * item.measures.length;
    for (const chosen of await solver.solve(candidatesOf(item, mixture, PAPER_LAMBDA, policy))) {
      if (chosen.role === "C-V") continue;
      for (const measure of item.measures) {
        const hit = isRight(chosen, item, measure);
        found++;
        right += Number(hit);
        likelihood += Math.log(hit ? chosen.score : 1 - chosen.score);
      }
    }
  }
  return { f1: (2 * right) / (found + expected), fit: likelihood / found };
}

/** The mean log-likelihood of the senses that were chosen among others. */
function senseFit(cases: Case[], { senseAlone = 1 }: Mixture): number {
  const choices = cases.map(({ senses }) => senses).filter(({ scores, right }) => scores.length > 1 && right >= 0);
  const logs = choices.map(({ scores, right }) => Math.log(softmax(scores.map((score) => senseAlone * score))[right]));
  return logs.reduce((sum, log) => sum + log, 0) / logs.length;
}

interface Peak {
  best: Mixture;
  height: number;
}

/** Moves one weight at a time, for as long as any move gains. */
async function climb(start: Mixture, steps: Steps, objective: (mixture: Mixture) => Promise<number>): Promise<Peak> {
  let best = start;
  let height = await objective(best);
  for (let moved = true; moved; ) {
    moved = false;
    for (const [name, step] of Object.entries(steps) as [keyof Mixture, number][]) {
      for (const change of [step, -step]) {
        const trial = { ...best, [name]: Number(((best[name] ?? 1) + change).toFixed(2)) };
        const value = await objective(trial);
        if (!(value > height + MIN_GAIN)) continue;
        [best, height, moved] = [trial, value, true];
        break;
      }
    }
  }
  return { best, height };
}

/** Weighs the scorers for F1, and then calibrates `score`. Without cases, the defaults stand. */
async function tuneMixture(cases: Case[], policy: Policy): Promise<Mixture> {
  const solver = new JointSolver(nodeHost);
  const judged = (mixture: Mixture) => judge(cases, mixture, policy, solver);
  let decided: Peak | undefined;
  for (const start of STARTS) {
    const peak = await climb(start, DECISION_STEPS, async (mixture) => (await judged(mixture)).f1);
    if (!decided || peak.height > decided.height + MIN_GAIN) decided = peak;
  }
  const calibrated = await climb((decided as Peak).best, SCORE_STEPS, async (mixture) => (await judged(mixture)).fit);
  solver.dispose();
  return (await climb(calibrated.best, { senseAlone: 0.05 }, async (mixture) => senseFit(cases, mixture))).best;
}

/** The weights that suit a pack best on the held-out data, under given trees and under its own. */
export async function tunedMixtures(
  pack: Uint8Array,
  heldOut: HeldOut[],
  host: Host = nodeHost,
): Promise<RolesMeta["mixtures"]> {
  const analyzer = await Analyzer.open(new Pack(pack, MODEL_KIND), host);
  const tuned = async (setting: Setting): Promise<Mixture> => {
    const sets = heldOut.filter(({ sentences }) => settingsOf(sentences).includes(setting));
    const cases: Case[][] = [];
    for (const { sentences } of sets) cases.push(await casesOf(analyzer, sentences, setting));
    return tuneMixture(cases.flat(), analyzer.policy);
  };
  return { given: await tuned("trees"), predicted: await tuned("tokens") };
}
