import { SrlError } from "../../../src/base/errors.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { mergeContents } from "../../../src/model/pack.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { Lessons } from "../distil/lessons.ts";
import { addAliases } from "../lexicon/aliases.ts";
import { blueprintOf } from "../model/blueprint.ts";
import { namedPack } from "../model/named-pack.ts";
import { logOf, workFolder } from "../model/run.ts";
import { countWords, type TrainingSentence } from "../network/sentences.ts";
import { correctedPrototypes } from "../prototypes/prototypes.ts";
import { Steps } from "../steps.ts";
import { readFixes } from "./fixes.ts";
import { type FurtherOptions, readReplay, trainFurther } from "./further.ts";
import { generalSets, holdOut, namedSets } from "./test-sets.ts";
import { type Change, type Comparison, comparePacks, conclude } from "./verdict.ts";

/** A few sentences must be read often to be learned, and many teach enough in a few readings. */
const PASSES = { least: 6, most: 80, words: 200_000 };
const MIN_REPLAY_WORDS = 450_000;
/**
 * The shares of those words that have the model's own labels, with its doubts, and the corpus's. Its own, read without
 * dropout, move it least, which suits a few sentences. From many it should also learn what holds of others.
 */
const REPLAYS = { few: { own: 0.9, gold: 0.05, dropout: 0 }, many: { own: 0.7, gold: 0.25, dropout: 0.05 } };
const FEW_WORDS = 5000;
const RATE = 3e-4;
/** A table's row has a gradient only where its feature occurs, so at the others' rate most corrections stay unlearned. */
const PACES = { sense: 30, pair: 8, spelling: 8 };
/** The least of these shares of the weights' change that learns the corrections is kept, or else the usual one. */
const REACHES = [0.5, 0.57, 0.65, 0.75, 0.85, 1];
const USUAL_REACH = 0.75;
const MAX_UNLEARNED = 0.3;
/** With no more arguments than this, a user looks for every correction, so a share that learns them all comes first. */
const FEW_ARGUMENTS = 100;

const errorsOf = (set: Comparison, when: keyof Change): number => 200 - set.arguments[when] - set.senses[when];

/** Trains a model on corrected sentences, and writes the new pack unless it is worse. */
export async function tune(paths: readonly string[], options: FurtherOptions): Promise<void> {
  const { out, seed, corpus, test = [] } = options;
  const log = logOf(options);
  const folder = workFolder({ out, work: `${out}.steps` });
  const base = await namedPack(options.model);
  const { roles } = base.pack.value<NetworkShape>("network");
  const fixes = await readFixes(paths, { lexicon: Lexicon.fromPack(base.pack), roles });
  if (fixes.length === 0) throw new SrlError("corpus_invalid", `${paths.join(", ")}: there is no frame to learn from`);
  const given = new Set(
    fixes.flatMap(({ frames = [] }) => frames.flatMap((frame) => frame.arguments.map(({ role }) => role))),
  );
  const unknown = [...given].filter((role) => !roles.includes(role));
  if (unknown.length > 0) log(`The model never gives ${unknown.join(", ")}, and cannot learn to`);
  const sets = [...(await namedSets(test)), ...(corpus === false ? [] : await generalSets(corpus))];
  const replay = await readReplay(base.pack, options);
  // In reverse, so that these are other sentences than those whose labels are replayed.
  const unlabeled = replay.map(({ tokens }) => ({ tokens: tokens.map(({ text }) => ({ text })) })).reverse();

  const steps = new Steps(folder, [base.bytes, seed], log);
  const tuned = async (label: string, own: TrainingSentence[]): Promise<Uint8Array> => {
    const pack = await addAliases(base, own, options);
    const words = countWords(own);
    const passes = Math.min(PASSES.most, Math.max(PASSES.least, Math.round(PASSES.words / words)));
    const replayWords = Math.max(MIN_REPLAY_WORDS, passes * words);
    const { dropout, ...shares } = REPLAYS[words <= FEW_WORDS ? "few" : "many"];
    const ownWords = shares.own * replayWords;
    const lessons = new Lessons(base.bytes, steps, { ...options, work: steps.folder });
    const replays = [
      { sentences: await lessons.on("the general data", unlabeled, ownWords), words: ownWords },
      { sentences: replay, words: shares.gold * replayWords },
    ];
    lessons.dispose();
    const description = `tuned on ${formatCount(own.length)} corrected sentences`;
    const blueprint = await blueprintOf(pack, { ...options, work: steps.folder });
    const contents = mergeContents(blueprint.contents, await correctedPrototypes(pack, own, blueprint));
    const lesson = { label, own, passes, replays, rate: RATE, dropout, paces: PACES, description };
    // Only the first call trains: the others start from its last checkpoint.
    const reaching = (reach: number): Promise<Uint8Array> =>
      trainFurther(pack, { ...blueprint, contents }, { ...lesson, reach }, steps, options);
    let enough: Uint8Array | undefined;
    for (const reach of passes > PASSES.least ? REACHES : []) {
      const bytes = await reaching(reach);
      const [learned] = await comparePacks(base.bytes, bytes, [{ name: label, sentences: own }], options);
      if (!learned || errorsOf(learned, "after") === 0) return bytes;
      if (errorsOf(learned, "after") <= MAX_UNLEARNED * errorsOf(learned, "before")) enough ??= bytes;
      if (enough && learned.size > FEW_ARGUMENTS) break;
    }
    return enough ?? reaching(USUAL_REACH);
  };

  // A trial without some of the sentences shows what they gain on new ones. The pack itself learns from all.
  const { kept, heldOut } = test.length > 0 ? { kept: fixes, heldOut: [] } : holdOut(fixes, seed);
  const trial = heldOut.length > 0 && (await tuned("Trial", kept));
  const unseen = { name: `${formatCount(heldOut.length)} of your sentences, held out of a trial`, sentences: heldOut };
  const after = await tuned("Tuning", fixes);
  const comparisons = [
    ...(trial ? await comparePacks(base.bytes, trial, [unseen], options) : []),
    ...(await comparePacks(
      base.bytes,
      after,
      [{ name: "all your sentences, once learned", sentences: fixes }, ...sets],
      options,
    )),
  ];
  conclude(comparisons, after, options);
  steps.remove();
}
