export { digest } from "../steps.ts";
