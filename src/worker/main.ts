// workerd takes every export of its main module for an entry point, so this one has only the handlers.
export { default } from "./index.ts";
