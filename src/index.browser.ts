export * from "./api.ts";
export { createLabeler } from "./runtime/browser.ts";
