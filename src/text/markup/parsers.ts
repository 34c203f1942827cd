// All that needs a parser. A Web Worker loads it as a script of its own, so it imports only types from the rest.
export { readHtml } from "./html.ts";
export { readMarkdown } from "./markdown.ts";
