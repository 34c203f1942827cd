import { Command } from "commander";
import { SrlError } from "../base/errors.ts";
import { show } from "../formats/place.ts";
import { explain, standardRole } from "../roles/explain.ts";
import { warn } from "./report.ts";

const CORE_ROLES = ["ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARG5", "ARG6"];

/** What the lexicon says of each of `roles` for this sense, leaving out those that it says nothing of. */
async function lookUp(roles: string[], sense: string, model?: string): Promise<string[]> {
  // The lexicon is all that is read, so the large model's encoder is not needed.
  const [{ packOf }, { explainerOf }] = await Promise.all([import("./model.ts"), import("../labeling/open.ts")]);
  const explainIn = explainerOf(await packOf(model));
  const known = roles.filter((role) => explainIn(role, sense) !== explain(role));
  return known.map((role) => `${role}  ${explainIn(role, sense)}`);
}

async function explainLabel(label: string, sense: string | undefined, { model }: { model?: string }): Promise<void> {
  if (sense === undefined && label.includes(".")) {
    const lines = await lookUp(CORE_ROLES, label, model);
    if (lines.length === 0) throw new SrlError("sense_unknown", `the lexicon has no roles for ${show(label)}`);
    return console.log(lines.join("\n"));
  }
  const role = standardRole(label.trim().toUpperCase());
  if (explain(role) === undefined) {
    const cause = "is not a PropBank role, such as ARG0 or ARGM-TMP, nor a sense, such as buy.01";
    throw new SrlError("role_unknown", `${show(label)} ${cause}`);
  }
  const [line] = sense === undefined ? [] : await lookUp([role], sense, model);
  if (sense !== undefined && line === undefined && /ARG\d/.test(role)) {
    warn(`the lexicon has no ${role} for ${show(sense)}; this is its general meaning`);
  }
  console.log(line ?? `${role}  ${explain(role)}`);
}

/** `srl explain`: says what a role label means, or which roles a sense has. */
export const explainCommand: Command = new Command("explain")
  .description("say what a role means, or which roles a sense has")
  .argument("<label>", "a role, such as ARG0 or ARGM-TMP, or a sense, such as buy.01")
  .argument("[sense]", "after a role, the sense whose own meaning of it is wanted")
  .option("--model <name>", "whose lexicon to ask: small, default or large, or a model pack's path or URL")
  .action(explainLabel);
