import pack from "../../models/en-web-2.pack";
import { labelerMaker } from "./workerd-host.ts";

export { host } from "./workerd-host.ts";

export const createLabeler = labelerMaker({ name: "default", pack });
