import { InvalidArgumentError } from "commander";

/** Makes a parser of an option's value, which refuses what is out of range. */
export function range(min: number, max: number, kind: "whole number" | "number"): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= min && value <= max && (kind === "number" || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be a ${kind} from ${min} to ${max}.`);
  };
}

export const whole = (min: number, max: number): ((text: string) => number) => range(min, max, "whole number");
