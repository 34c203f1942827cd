import { Command } from "commander";
import { SrlError } from "../errors.ts";
import { show } from "../formats/place.ts";
import { explain, standardRole } from "../roles/explain.ts";

async function explainRole(role: string, sense: string | undefined, { model }: { model?: string }): Promise<void> {
  const label = standardRole(role.toUpperCase());
  let meaning = explain(label);
  if (meaning === undefined) {
    throw new SrlError(
      "role_unknown",
      `${show(role)} is not a PropBank role; roles look like ARG0, ARGM-TMP or R-ARG1`,
    );
  }
  if (sense !== undefined) {
    const labeler = await (await import("./model.ts")).loadLabeler({ model });
    meaning = labeler.explain(label, sense);
    labeler.dispose();
    if (meaning === undefined) throw new SrlError("role_unknown", `the lexicon has no ${label} for ${show(sense)}`);
  }
  console.log(`${label}  ${meaning}`);
}

/** `srl explain`: says what a role label means. */
export const explainCommand: Command = new Command("explain")
  .description("say what a role label means")
  .argument("<role>", "such as ARG0 or ARGM-TMP")
  .argument("[sense]", "such as buy.01, for the role's meaning with that predicate")
  .option("--model <pack>", "the model pack whose lexicon to ask")
  .action(explainRole);
