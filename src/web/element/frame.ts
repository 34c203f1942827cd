import type { Argument, Frame, Sentence, Span } from "../../base/types.ts";
import { explain } from "../../roles/explain.ts";
import { create } from "../dom.ts";

/** What the reader pressed: an argument, or the predicate itself where `argument` is missing. */
export interface SrlSelection {
  sentence: Sentence;
  frame: Frame;
  argument?: Argument;
}

/** How many unlabeled words are shown on each side of a frame. */
const CONTEXT_WORDS = 3;

const percent = (score: number): string => `${Math.round(score * 100)}%`;

/** The role whose colour this one takes: `R-ARG0` and `C-ARG0` belong with `ARG0`. */
const family = (role: string): string => role.replace(/^[RC]-/, "");

function chip(frame: Frame, argument?: Argument): HTMLButtonElement {
  const { text, score } = argument ?? frame;
  const name = argument?.name ?? frame.sense;
  const role = argument?.role ?? "V";
  const caption = create("span", { class: "caption" }, [
    name !== role && create("span", { class: "name" }, name),
    argument && create("span", { class: "role" }, role),
    create("span", { class: "score", part: "score" }, percent(score)),
  ]);
  const attributes = {
    type: "button",
    class: "chip",
    part: argument ? "argument" : "predicate",
    "data-role": family(role),
    "aria-label": `${text}: ${argument ? `${name}, ${role}` : `predicate, ${name}`}, score ${percent(score)}`,
    "aria-pressed": "false",
    tabindex: argument ? "-1" : "0",
  };
  return create("button", attributes, [create("span", { class: "words" }, text), caption]);
}

function meaning(frame: Frame, argument?: Argument): string {
  if (!argument) return `${frame.sense}: the PropBank sense of “${frame.text}”.`;
  return `${argument.role} of ${frame.sense}: ${argument.description ?? explain(argument.role) ?? argument.name}`;
}

function context({ tokens, text, start }: Sentence, [from, to]: Span, before = "", after = ""): HTMLElement[] {
  if (from >= to) return [];
  const words = text.slice(tokens[from].start - start, tokens[to - 1].end - start);
  // A screen reader has just read the whole sentence.
  return [create("span", { class: "context", "aria-hidden": "true" }, before + words + after)];
}

/** One frame: the predicate and its arguments in word order, as a toolbar whose buttons explain themselves. */
export function drawFrame(sentence: Sentence, frame: Frame, select: (selection: SrlSelection) => void): HTMLElement {
  const parts: { span: Span; argument?: Argument }[] = [
    { span: [frame.predicate, frame.predicate + 1] },
    ...frame.arguments.map((argument) => ({ span: argument.span, argument })),
  ];
  parts.sort((a, b) => a.span[0] - b.span[0]);

  const row = create("div", { class: "row", role: "toolbar", "aria-label": `Frame ${frame.sense}` });
  const note = create("p", { class: "note", "aria-live": "polite" });
  let next = Math.max(0, parts[0].span[0] - CONTEXT_WORDS);
  for (const [i, { span, argument }] of parts.entries()) {
    const button = chip(frame, argument);
    button.onclick = () => {
      const pressed = button.ariaPressed !== "true";
      for (const other of row.querySelectorAll("button")) other.ariaPressed = String(pressed && other === button);
      note.textContent = pressed ? meaning(frame, argument) : "";
      if (pressed) select({ sentence, frame, argument });
    };
    row.append(...context(sentence, [next, span[0]], i === 0 && next > 0 ? "… " : ""), button);
    next = Math.max(next, span[1]);
  }
  const end = Math.min(sentence.tokens.length, next + CONTEXT_WORDS);
  if (sentence.tokens.slice(next).some((token) => token.upos !== "PUNCT")) {
    row.append(...context(sentence, [next, end], "", end < sentence.tokens.length ? " …" : ""));
  }
  return create("li", { class: "frame", part: "frame" }, [row, note]);
}
