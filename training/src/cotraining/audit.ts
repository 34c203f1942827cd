// Whether the labels that co-training selects are right: the same selection, made on sentences whose labels are known.
import type { CorpusFrame, Span } from "../../../src/base/types.ts";
import type { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { LabeledSentence } from "../classifiers/instances.ts";
import type { Trainer } from "../classifiers/trainer.ts";
import { spanHead } from "../data/span-head.ts";
import type { CoTrainingOptions } from "./algorithm.ts";
import { type Instance, labelsBy, type Predicate, predicateAt, type Start, selectInstances } from "./arguments.ts";

export interface Audit {
  selected: number;
  right: number;
  /** The supervised classifier labels these otherwise. */
  changed: number;
  /** Of those, where the views are right, and where the classifier was. */
  mended: number;
  broken: number;
}

/** Nothing is learned from `sentences`. A word that is no argument has no right role. */
export async function auditSelection(
  { trainer, supervised }: { trainer: Trainer; supervised: FeatureClassifiers },
  start: Start,
  sentences: readonly LabeledSentence[],
  options: CoTrainingOptions,
): Promise<Audit> {
  const gold = new Map<Predicate, CorpusFrame["arguments"]>();
  for (const { words, frames } of sentences) {
    supervised.setSentence(words);
    for (const frame of frames) {
      gold.set(predicateAt(supervised, trainer.resources.lexicon, words, frame.predicate), frame.arguments);
    }
  }
  const isRight = ({ frame, word }: Instance, label: number): boolean => {
    const argument = gold.get(frame)?.find(({ head, span }) => (head ?? spanHead(frame.words, span as Span)) === word);
    if (start.task === "identification") return label === (argument ? 0 : 1);
    return argument?.role === trainer.roles[label];
  };

  const selected = await selectInstances(trainer, start, [...gold.keys()], { ...options, cap: Infinity });
  const old = labelsBy(supervised, start.task, trainer.roles, selected);
  const changed = selected.map((item, i) => ({ ...item, old: old[i] })).filter(({ label, old }) => label !== old);
  return {
    selected: selected.length,
    right: selected.filter(({ instance, label }) => isRight(instance, label)).length,
    changed: changed.length,
    mended: changed.filter(({ instance, label }) => isRight(instance, label)).length,
    broken: changed.filter(({ instance, old }) => isRight(instance, old)).length,
  };
}
