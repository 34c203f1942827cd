import { readFileSync } from "node:fs";
import { Command } from "commander";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { Pack } from "../../../src/model/pack.ts";
import { modelPath } from "../../../src/runtime/node.ts";
import { cardPage } from "../model/card.ts";

export const cardCommand: Command = new Command("card")
  .description("print a pack's model card as Markdown")
  .argument("[pack]", "the default is the bundled model")
  .action((path: string = modelPath("en-web-1")) => {
    const bytes = readFileSync(path);
    process.stdout.write(cardPage(new Pack(bytes, MODEL_KIND, path).value("card"), bytes.length));
  });
