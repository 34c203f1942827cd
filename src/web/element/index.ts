import type { LabelResult, Sentence } from "../../base/types.ts";
import { create } from "../dom.ts";
import { drawFrames, type SrlSelection } from "./frame.ts";
import { enableArrowKeys } from "./keyboard.ts";
import { STYLE } from "./style.ts";
import { drawTree } from "./tree.ts";

export type { SrlSelection };

/** How many words and spans are drawn in one task: a few milliseconds' work. */
const SLICE = 400;

const sizeOf = ({ tokens, frames }: Sentence): number =>
  frames.reduce((sum, frame) => sum + 1 + frame.arguments.length, 1 + tokens.length);

// Server-side rendering imports this module where there is no DOM.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/**
 * `<srl-view>` draws a result. Importing this module defines the element.
 * @example
 * document.querySelector("srl-view").result = await labeler.label("He bought roses.");
 */
export class SrlView extends Base {
  static readonly observedAttributes = ["tree"];
  readonly #root = this.attachShadow({ mode: "open" });
  #result?: LabelResult;
  #nextSlice?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    enableArrowKeys(this.#root);
  }

  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of ["tree", "result"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  attributeChangedCallback(): void {
    this.#draw();
  }

  /** What `labeler.label` or `POST /v1/label` gave. */
  get result(): LabelResult | undefined {
    return this.#result;
  }

  set result(result: LabelResult | null | undefined) {
    if (result && !Array.isArray(result.sentences)) {
      throw new TypeError("<srl-view> needs a result with `sentences`. Was a promise not awaited, or JSON not parsed?");
    }
    this.#result = result ?? undefined;
    this.#draw();
  }

  /** Whether dependency trees are drawn too. It mirrors the attribute `tree`. */
  get tree(): boolean {
    return this.hasAttribute("tree");
  }

  set tree(shown: boolean) {
    this.toggleAttribute("tree", Boolean(shown));
  }

  /** Draws the first slice at once and each other in a task of its own, to be laid out when it nears the screen. */
  #draw(): void {
    clearTimeout(this.#nextSlice);
    const sentences = this.#result?.sentences ?? [];
    const all = create("div");
    let next = 0;
    const drawSlice = (parent: HTMLElement): void => {
      for (let size = 0; next < sentences.length && size < SLICE; next++) {
        parent.append(this.#drawSentence(sentences[next]));
        size += sizeOf(sentences[next]);
      }
      all.ariaBusy = String(next < sentences.length);
      if (next === sentences.length) return;
      this.#nextSlice = setTimeout(() => drawSlice(all.appendChild(create("div", { class: "later" }))));
    };
    drawSlice(all);
    this.#root.replaceChildren(all);
  }

  #drawSentence(sentence: Sentence): HTMLElement {
    const select = (detail: SrlSelection): void => {
      this.dispatchEvent(new CustomEvent("srl-select", { detail, bubbles: true, composed: true }));
    };
    const frames = drawFrames(sentence, select);
    return create("div", { class: "sentence", part: "sentence" }, [
      create("p", { class: "text", part: "text" }, sentence.text),
      sentence.split && create("p", { class: "note" }, "A piece of a sentence that was too long to label whole."),
      frames.length > 0 ? create("ul", {}, frames) : create("p", { class: "note" }, "No predicates."),
      this.tree && drawTree(sentence.tokens),
    ]);
  }
}

if (globalThis.customElements && !customElements.get("srl-view")) customElements.define("srl-view", SrlView);

declare global {
  interface HTMLElementTagNameMap {
    "srl-view": SrlView;
  }
  interface HTMLElementEventMap {
    "srl-select": CustomEvent<SrlSelection>;
  }
}
