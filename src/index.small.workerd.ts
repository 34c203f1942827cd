import pack from "../models/en-web-small-1.pack";
import { labelerMaker } from "./runtime/workerd-host.ts";

export * from "./labeling/api.ts";

export const createLabeler = labelerMaker({ name: "small", pack });
