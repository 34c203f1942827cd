// edge-srl/induction in Node, where the bundled packs and HiGHS can be read from disk.
export * from "./induction/index.ts";
export { host } from "./runtime/node.ts";
export { induce, loadArg2vec } from "./runtime/node-induction.ts";
