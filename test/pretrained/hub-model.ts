import { encoderFolder } from "../../src/pretrained/hub.ts";

/** The folder of a hub's model, or nothing where there is no hub. */
export const fromHub = (name) =>
  encoderFolder(name).catch((error) => {
    if (error.code !== "download_failed") throw error;
    console.warn(`The tests on ${name} are skipped: ${error.message}`);
  });

export const SMALLEST = "sentence-transformers/all-MiniLM-L6-v2";
