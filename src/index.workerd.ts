export * from "./labeling/api.ts";
export { createLabeler } from "./runtime/workerd.ts";
