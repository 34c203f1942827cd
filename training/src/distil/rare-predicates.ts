// Most of the lexicon's predicates are in no labeled sentence but an example or two. Raw text shows how they are used.
import { chunksOf } from "../../../src/base/chunks.ts";
import { seededRandom, shuffle } from "../../../src/base/random.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { Analyzer } from "../../../src/labeling/analyzer.ts";
import { BATCH_WORDS } from "../../../src/model/model.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { host } from "../../../src/runtime/node.ts";
import type { Inputs } from "../model/inputs.ts";
import { namedPack } from "../model/named-pack.ts";
import { isEnglish } from "../model/run.ts";
import { tally } from "../network/inventory.ts";
import { countWords } from "../network/sentences.ts";
import { parseWords } from "./choose.ts";
import { sampleText } from "./text.ts";

const CANDIDATES_PER_WORD = 9;
const MAX_WORDS = 32;
/** A predicate is rare until the labeled data and the chosen text have it this often. */
const ENOUGH = 14;

/**
 * At most about `words` words of sentences that each have a rare predicate of the lexicon. The bundled `small` finds
 * those, so for another language than English this is a plain sample.
 */
export async function textOfRarePredicates(
  paths: readonly string[],
  { train, heldOut, lexicon }: Pick<Inputs, "train" | "heldOut" | "lexicon">,
  { words, language, seed, quiet }: { words: number; language: string; seed: number; quiet?: boolean },
): Promise<CorpusSentence[]> {
  const random = seededRandom(seed);
  const excluded = heldOut.flatMap(({ sentences }) => sentences);
  const sample = async (size: number): Promise<CorpusSentence[]> =>
    (await sampleText(paths, size, excluded, language, random)).flat();
  if (!isEnglish(language)) return sample(words);

  const candidates = shuffle(await sample(CANDIDATES_PER_WORD * words), random).filter(
    ({ tokens }) => tokens.length <= MAX_WORDS,
  );
  const known = train.flatMap(({ tokens, frames = [] }) => frames.map(({ predicate }) => tokens[predicate]));
  const counts = tally(known.map(({ text, lemma = text }) => lemma.toLowerCase()));
  const analyzer = await Analyzer.open((await namedPack("small")).pack, host);
  const progress = new Progress("Choosing text", { total: countWords(candidates), unit: "words", quiet });
  const chosen: CorpusSentence[] = [];
  let [read, taken] = [0, 0];
  for (const batch of chunksOf(candidates, ({ tokens }) => tokens.length, BATCH_WORDS)) {
    await parseWords(analyzer, batch, (tokens, scores, s) => {
      const lemmas = tokens
        .filter((_, i) => scores.isPredicate(s, i) > 0 && lexicon.matches(tokens, i).length > 0)
        .map(({ lemma }) => lemma.toLowerCase());
      if (taken >= words || lemmas.every((lemma) => (counts.get(lemma) ?? 0) >= ENOUGH)) return;
      for (const lemma of lemmas) counts.set(lemma, (counts.get(lemma) ?? 0) + 1);
      chosen.push(batch[s]);
      taken += tokens.length;
    });
    if (taken >= words) break;
    read += countWords(batch);
    progress.update(read);
  }
  progress.finish();
  analyzer.model.dispose();
  return chosen;
}
