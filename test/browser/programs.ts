import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first program of these names on the PATH, or else the one at its usual place on macOS. */
export function findProgram(names: string[], onMac: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [...folders.flatMap((folder) => names.map((name) => join(folder, name))), onMac].find(existsSync);
}
