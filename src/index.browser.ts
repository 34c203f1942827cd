export * from "./labeling/api.ts";
export { createLabeler } from "./runtime/browser.ts";
