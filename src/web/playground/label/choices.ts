// All that the visitor has typed and chosen, and its form in the URL's fragment, which no server is ever sent.

import type { LabelRequest } from "../../../base/types.ts";
import { MODELS } from "../common/models.ts";
import { FIRST_TEXT } from "./examples.ts";

export const PLACES = { endpoint: "On the endpoint", browser: "In this browser" };
export const FORMATS = { text: "Plain text", markdown: "Markdown", html: "HTML" };
export const PREDICATES = { content: "Verbs, nouns and adjectives", verbs: "Verbs only", all: "All, auxiliaries too" };
export const TABS = { frames: "Frames", triples: "Triples", json: "JSON", curl: "curl" };

export interface Draft {
  text: string;
  format: keyof typeof FORMATS;
}

export interface Choices extends Draft {
  run: keyof typeof PLACES;
  /** For labeling in the browser. The endpoint has its own. */
  model: string;
  predicates: keyof typeof PREDICATES;
  /** Until the slider moves, the model's own λ applies. */
  lambda?: number;
  tree: boolean;
  tab: keyof typeof TABS;
}

const DEFAULTS: Choices = {
  run: "endpoint",
  model: "default",
  format: "text",
  predicates: "content",
  tree: false,
  tab: "frames",
  text: FIRST_TEXT,
};

/** Browsers take more, but slowly, and few other programs pass on even this much. */
const MAX_FRAGMENT = 100_000;

/** `whole` is false where the text is too long for a link, and is left out. */
export function toFragment({ text, ...options }: Choices): { fragment: string; whole: boolean } {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(options)) {
    if (name === "run" || value !== DEFAULTS[name as keyof Choices]) query.set(name, String(value));
  }
  // The text comes last, so that a link which is cut short keeps its options.
  const encoded = text.length <= MAX_FRAGMENT ? String(new URLSearchParams({ text })) : undefined;
  const whole = encoded !== undefined && encoded.length <= MAX_FRAGMENT;
  return { fragment: `#${query}&${whole ? encoded : "omitted=text"}`, whole };
}

export const omitsText = (fragment: string): boolean => new URLSearchParams(fragment.slice(1)).has("omitted");

/** The model that a link names, if it is none that a browser can run. */
export function missingModel(fragment: string): string | undefined {
  const model = new URLSearchParams(fragment.slice(1)).get("model");
  return model && !MODELS.some(({ name }) => name === model) ? model : undefined;
}

export function fromFragment(fragment: string): Choices {
  const query = new URLSearchParams(fragment.slice(1));
  const oneOf = <T extends string>(name: string, known: Record<T, string>): T | undefined =>
    (Object.keys(known) as T[]).find((value) => value === query.get(name));
  const lambda = Number.parseFloat(query.get("lambda") ?? "");
  return {
    // A link's text is sent away only where the link says so.
    run: oneOf("run", PLACES) ?? (query.has("text") ? "browser" : DEFAULTS.run),
    model: MODELS.find(({ name }) => name === query.get("model"))?.name ?? DEFAULTS.model,
    format: oneOf("format", FORMATS) ?? DEFAULTS.format,
    predicates: oneOf("predicates", PREDICATES) ?? DEFAULTS.predicates,
    lambda: lambda >= 0 && lambda <= 1 ? lambda : undefined,
    tree: query.get("tree") === "true",
    tab: oneOf("tab", TABS) ?? DEFAULTS.tab,
    text: query.get("text") ?? (omitsText(fragment) ? "" : DEFAULTS.text),
  };
}

export const toRequest = ({ text, format, predicates, lambda }: Choices): LabelRequest => ({
  text,
  ...(format !== DEFAULTS.format && { format }),
  ...(predicates !== DEFAULTS.predicates && { predicates }),
  ...(lambda !== undefined && { lambda }),
  triples: true,
});
