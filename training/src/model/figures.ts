import { chunksOf } from "../../../src/base/chunks.ts";
import type { CorpusSentence, Labeler, ModelCard } from "../../../src/base/types.ts";
import { Evaluation, senseLemma } from "../../../src/evaluation/evaluate.ts";
import type { HeldOut } from "./inputs.ts";
import { requestFor, type Setting, settingsOf } from "./settings.ts";

const SENTENCES_AT_ONCE = 100;
const ROLES = ["senses", "heads", "spans", "unseen_heads", "unseen_spans"];
/** What is given in a setting is not measured in it. */
const MEASURES: Record<Setting, string[]> = {
  text: ["words", "las", "predicates", ...ROLES],
  tokens: ["xpos", "lemma", "las", ...ROLES],
  trees: ROLES,
};

/** `ewt-dev` for both `corpus/ewt-dev.jsonl.gz` and `ewt/dev.jsonl.gz`. */
function nameOf(path: string): string {
  const [file, folder] = path.split(/[\\/]/).reverse();
  const stem = file.split(".")[0];
  return folder && /^(dev|test)$/.test(stem) ? `${folder}-${stem}` : stem;
}

/** F1 on each held-out set in each setting. A predicate is unseen if `train` lacks its sense's lemma. */
export async function measure(
  labeler: Labeler,
  heldOut: HeldOut[],
  train: CorpusSentence[],
): Promise<ModelCard["figures"]> {
  const seen = new Set(train.flatMap(({ frames = [] }) => frames.map(({ sense }) => senseLemma(sense))));
  const figures: ModelCard["figures"] = {};
  for (const { path, sentences } of heldOut) {
    for (const setting of settingsOf(sentences)) {
      const evaluation = new Evaluation(seen);
      for (const batch of chunksOf(sentences, () => 1, SENTENCES_AT_ONCE)) {
        const results = await Promise.all(batch.map((sentence) => labeler.label(requestFor(sentence, setting))));
        for (const [i, result] of results.entries()) evaluation.add([batch[i]], result.sentences);
      }
      const scores = evaluation.scores();
      const measured = MEASURES[setting].filter((name) => scores[name]);
      figures[`${nameOf(path)}, ${setting}`] = Object.fromEntries(measured.map((name) => [name, scores[name].f1]));
    }
  }
  return figures;
}
