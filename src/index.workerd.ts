export * from "./api.ts";
export { createLabeler } from "./runtime/workerd.ts";
