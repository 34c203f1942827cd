import { labelerMaker } from "./runtime/workerd-host.ts";

export * from "./labeling/api.ts";

export const createLabeler = labelerMaker();
