import type { LabelResult, Sentence } from "../../base/types.ts";
import { create } from "../dom.ts";
import { drawFrame, type SrlSelection } from "./frame.ts";
import { enableArrowKeys } from "./keyboard.ts";
import { STYLE } from "./style.ts";
import { drawTree } from "./tree.ts";

export type { SrlSelection };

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

  #draw(): void {
    const sentences = this.#result?.sentences.map((sentence) => this.#drawSentence(sentence));
    this.#root.replaceChildren(create("div", {}, sentences));
  }

  #drawSentence(sentence: Sentence): HTMLElement {
    const select = (detail: SrlSelection): void => {
      this.dispatchEvent(new CustomEvent("srl-select", { detail, bubbles: true, composed: true }));
    };
    const frames = sentence.frames.map((frame) => drawFrame(sentence, frame, select));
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
