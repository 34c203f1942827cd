import { Command } from "commander";
import { cardPage } from "../model/card.ts";
import { namedPack } from "../model/named-pack.ts";

export const cardCommand: Command = new Command("card")
  .description("print a model's card as Markdown")
  .argument("[model]", "a name or a pack", "default")
  .action(async (model: string) => {
    const { bytes, pack } = await namedPack(model);
    process.stdout.write(cardPage(pack.value("card"), bytes.length));
  });
