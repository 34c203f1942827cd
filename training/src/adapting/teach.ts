import { SrlError } from "../../../src/base/errors.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { CANDIDATES_PER_WORD, chooseText } from "../distil/choose.ts";
import { Lessons } from "../distil/lessons.ts";
import { blueprintOf } from "../model/blueprint.ts";
import { commonLanguage, namedPack } from "../model/named-pack.ts";
import { logOf, workFolder } from "../model/run.ts";
import { countWords } from "../network/sentences.ts";
import { Steps } from "../steps.ts";
import { type FurtherOptions, readReplay, trainFurther } from "./further.ts";
import { generalSets, holdOut, namedSets } from "./test-sets.ts";
import { comparePacks, conclude } from "./verdict.ts";

export interface TeachOptions extends FurtherOptions {
  teacher: string;
  /** The most words that the teacher labels. */
  words: number;
}

const PASSES = 4;
const DROPOUT = 0.08;
const MIN_REPLAY_WORDS = 90_000;
/** Replayed words for each of the user's. */
const REPLAY_SHARE = 0.6;
/** Long steps undo a student that is already near its teacher, and short ones leave a distant one far behind. */
const RATES = { gentle: 3e-4, bold: 2.5e-3 };

/** Has a teacher label the user's raw text, trains a model on that, and writes the new pack unless it is worse. */
export async function teach(paths: readonly string[], options: TeachOptions): Promise<void> {
  const { out, seed, corpus, words, quiet, test = [] } = options;
  const log = logOf(options);
  const folder = workFolder({ out, work: `${out}.steps` });
  const [teacher, base] = [await namedPack(options.teacher), await namedPack(options.model)];
  if (Buffer.compare(teacher.bytes, base.bytes) === 0) {
    throw new SrlError("option_invalid", "--teacher and --model are the same model, which learns nothing from itself");
  }
  const language = commonLanguage(teacher, base);
  const sets = [...(await namedSets(test)), ...(corpus === false ? [] : await generalSets(corpus))];
  const replay = await readReplay(base.pack, options);

  const steps = new Steps(folder, ["teach"], () => {});
  const heldOut = sets.flatMap(({ sentences }): readonly CorpusSentence[] => sentences);
  const choice = { student: base, known: replay, heldOut, language, candidates: CANDIDATES_PER_WORD * words };
  const ranked = await chooseText(paths, { ...choice, seed, quiet }, steps);
  const lessons = new Lessons(teacher.bytes, steps, { ...options, work: steps.folder });
  const split = holdOut(await lessons.on("your text", ranked, words), seed);
  lessons.dispose();
  log(`${options.teacher} labeled ${formatCount(countWords([...split.kept, ...split.heldOut]))} words`);

  const own = split.kept;
  const lesson = {
    own,
    passes: PASSES,
    replays: [{ sentences: replay, words: Math.max(MIN_REPLAY_WORDS, REPLAY_SHARE * PASSES * countWords(own)) }],
    dropout: DROPOUT,
    description: `adapted to ${formatCount(countWords(own))} words of model-labelled text`,
  };
  const blueprint = await blueprintOf(base.pack, { ...options, work: steps.folder });
  const unseen = { name: "your held-out text, as the teacher labels it", sentences: split.heldOut };
  const trained = (name: keyof typeof RATES): Promise<Uint8Array> =>
    trainFurther(
      base.pack,
      blueprint,
      { ...lesson, label: `Training at a ${name} rate`, rate: RATES[name] },
      steps,
      options,
    );
  const [gentle, bold] = [await trained("gentle"), await trained("bold")];
  const [contest] = await comparePacks(gentle, bold, [unseen], options);
  const after = contest && contest.arguments.after > contest.arguments.before ? bold : gentle;
  conclude(await comparePacks(base.bytes, after, [unseen, ...sets], options), after, options);
  steps.remove();
}
