import type { Argument, Frame, Sentence, Span } from "../../base/types.ts";
import { create } from "../dom.ts";
import { argumentMeaning, percent, predicateMeaning } from "../meanings.ts";

/** What the reader pressed: an argument, or the predicate itself where `argument` is missing. */
export interface SrlSelection {
  sentence: Sentence;
  frame: Frame;
  argument?: Argument;
}

type Select = (selection: SrlSelection) => void;
type Context = (span: Span, before?: string, after?: string) => HTMLElement[];

/** How many unlabeled words are shown on each side of a frame. */
const CONTEXT_WORDS = 3;

/** The role whose colour this one takes: `R-ARG0` and `C-ARG0` belong with `ARG0`. */
const family = (role: string): string => role.replace(/^[RC]-/, "");

function chip(frame: Frame, argument?: Argument): HTMLButtonElement {
  const { text, score } = argument ?? frame;
  const name = argument?.name ?? frame.sense;
  const role = argument?.role ?? "V";
  const labels = [
    name !== role && create("span", { class: "name" }, name),
    argument && create("span", { class: "role" }, role),
    create("span", { class: "score", part: "score" }, percent(score)),
  ].filter((label) => label instanceof Element);
  const caption = create(
    "span",
    { class: "caption" },
    labels.flatMap((label) => [" ", label]),
  );
  const attributes = {
    type: "button",
    class: "chip",
    part: argument ? "argument" : "predicate",
    "data-role": family(role),
    // The words in sight come first and in their order, so that voice control finds the button by them.
    "aria-label": `${text}: ${labels.map((label) => label.textContent).join(", ")} sure${argument ? "" : ", predicate"}`,
    "aria-pressed": "false",
    tabindex: argument ? "-1" : "0",
  };
  return create("button", attributes, [create("span", { class: "words" }, text), caption]);
}

/** Quotes runs of words as the sentence spaces them. Offsets cannot: they may point into markup, or count bytes. */
function quoter({ text, tokens }: Sentence): (span: Span) => string {
  let at = 0;
  const spaced = tokens.map((token) => {
    const found = text.indexOf(token.text, at);
    const touches = found === at;
    if (found >= 0) at = found + token.text.length;
    return touches ? token.text : ` ${token.text}`;
  });
  return (span) =>
    spaced
      .slice(...span)
      .join("")
      .trim();
}

/** One span of a view is pressed at a time, whichever frame it is in. */
function release(root: ParentNode): void {
  const button = root.querySelector('[aria-pressed="true"]');
  if (!button) return;
  button.ariaPressed = "false";
  button.closest(".frame")?.querySelector(".note")?.replaceChildren();
}

export function drawFrames(sentence: Sentence, select: Select): HTMLElement[] {
  const quote = quoter(sentence);
  // A screen reader has just read the whole sentence.
  const context: Context = ([from, to], before = "", after = "") =>
    from < to ? [create("span", { class: "context", "aria-hidden": "true" }, before + quote([from, to]) + after)] : [];
  return sentence.frames.map((frame) => drawFrame(sentence, frame, context, select));
}

/** One frame: the predicate and its arguments in word order, as a toolbar whose buttons explain themselves. */
function drawFrame(sentence: Sentence, frame: Frame, context: Context, select: Select): HTMLElement {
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
      release(row.getRootNode() as ParentNode);
      if (!pressed) return;
      button.ariaPressed = "true";
      note.textContent = argument ? argumentMeaning(frame, argument) : predicateMeaning(frame);
      select({ sentence, frame, argument });
    };
    row.append(...context([next, span[0]], i === 0 && next > 0 ? "… " : ""), button);
    next = Math.max(next, span[1]);
  }
  const end = Math.min(sentence.tokens.length, next + CONTEXT_WORDS);
  if (sentence.tokens.slice(next).some((token) => token.upos !== "PUNCT")) {
    row.append(...context([next, end], "", end < sentence.tokens.length ? " …" : ""));
  }
  return create("li", { class: "frame", part: "frame" }, [row, note]);
}
