export { readJobs } from "../runtime/node/documents.ts";
