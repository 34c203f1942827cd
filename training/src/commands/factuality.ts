import { Command } from "commander";
import { createLabeler } from "../../../src/runtime/node.ts";
import { readJudgements } from "../data/factuality.ts";
import { corpusPaths } from "../data/folder.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { scoreFactuality } from "../factuality/score.ts";
import { weightsModule } from "../factuality/weights.ts";
import { writeAtomically } from "../files.ts";

const JUDGEMENTS = 'JSON Lines of {"tokens": […], "words": [{"index": 0, "happened": -3 to 3}]}; .gz is unpacked';

export const factualityCommand: Command = new Command("factuality").description(
  "fit or score `factual`, the probability that an event is presented as fact",
);

factualityCommand
  .command("fit")
  .description("fit the weights of a clause's features, on the corpus's trees")
  .argument("<judgements>", JUDGEMENTS)
  .requiredOption("--out <file>", "the module to write: src/language/english/factuality-weights.ts")
  .option("--corpus <folder>", "the labeled data, as `srl-train data` writes it", "corpus")
  .action(async (path: string, { out, corpus }: { out: string; corpus: string }) => {
    writeAtomically(out, await weightsModule(await readTrainingFiles([corpusPaths(corpus).train]), path));
  });

factualityCommand
  .command("score")
  .description("compare a model's `factual` with judgements")
  .argument("<judgements>", JUDGEMENTS)
  .option("--model <pack>", "a bundled model's name or a pack", "default")
  .action(async (path: string, { model }: { model: string }) => {
    const judgements = await readJudgements(path);
    const { events, r, f1 } = await scoreFactuality(await createLabeler({ model }), judgements);
    console.log(`${events} events: r ${r.toFixed(3)}, F1 ${f1.toFixed(1)}`);
  });
