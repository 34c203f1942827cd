import type { ModelData } from "highs";
import { isCoreRole } from "../../lexicon/lexicon.ts";
import { type Choice, type Constraints, continues, covers, isContinuation } from "./constraints.ts";

/**
 * The linear relaxation of the paper's program, a column for each choice. Its variables u are the slacks of
 * equation 1; equation 2 is the rows for core roles. It minimises, so the costs are the negated gains.
 */
export function linearProgram(choices: readonly Choice[], constraints: Constraints): ModelData {
  const starts = [0];
  const indices: number[] = [];
  const values: number[] = [];
  const rowUpper: number[] = [];
  const addRow = (upper: number, coefficient: (choice: Choice) => number): void => {
    choices.forEach((choice, column) => {
      const value = coefficient(choice);
      if (value === 0) return;
      indices.push(column);
      values.push(value);
    });
    starts.push(indices.length);
    rowUpper.push(upper);
  };
  const atMostOne = (belongs: (choice: Choice) => boolean): void => {
    if (choices.filter(belongs).length > 1) addRow(1, (choice) => Number(belongs(choice)));
  };

  for (const head of new Set(choices.map((choice) => choice.head))) atMostOne((choice) => choice.head === head);
  for (const role of new Set(choices.map((choice) => choice.role))) {
    if (isCoreRole(role)) atMostOne((choice) => choice.role === role);
  }
  if (constraints === "all") {
    // Spans that overlap share the first word of one of them, and a row a word is tighter than a row a pair.
    for (const word of new Set(choices.flatMap(({ span }) => (span ? [span[0]] : [])))) {
      atMostOne((choice) => covers(choice, word));
    }
    for (const later of choices.filter(isContinuation)) {
      const isSame = ({ head, role }: Choice): boolean => head === later.head && role === later.role;
      addRow(0, (choice) => Number(isSame(choice)) - Number(continues(later, choice)));
    }
  }

  const numCols = choices.length;
  const numRows = rowUpper.length;
  return {
    numCols,
    numRows,
    colCost: choices.map((choice) => -choice.gain),
    colLower: new Float64Array(numCols),
    colUpper: new Float64Array(numCols).fill(1),
    rowLower: new Float64Array(numRows).fill(-Infinity),
    rowUpper,
    matrix: { format: "csr", numRows, numCols, starts, indices, values },
  };
}
