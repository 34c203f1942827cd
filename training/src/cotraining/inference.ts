// The ways to turn the argument classifiers' scores into roles that the paper's Table 4 compares, and ours.
import type { ArgumentScores } from "../../../src/roles/classifiers/kernel.ts";
import { type Choice, senseAllows } from "../../../src/roles/joint/constraints.ts";
import { paperGain, productGain, simpleGain } from "../../../src/roles/joint/gains.ts";
import type { JointSolver } from "../../../src/roles/joint/solver.ts";

export interface InferenceInput extends ArgumentScores {
  roles: string[];
  coreRoles: string[] | undefined;
  solver: JointSolver;
}

/** Every word of the sentence is a candidate. */
export type Inference = (input: InferenceInput) => Promise<Choice[]>;

const PRODUCT_THRESHOLD = 0.35;

const rowOf = ({ classification, roles }: InferenceInput, head: number): Float32Array =>
  classification.subarray(head * roles.length, (head + 1) * roles.length);

export const noJoint: Inference = async (input) =>
  [...input.identification].flatMap((gain, head) => {
    const row = rowOf(input, head);
    return gain > 0.5 ? [{ head, role: input.roles[row.indexOf(Math.max(...row))], gain }] : [];
  });

function jointBy(gainOf: (identification: number, classification: number) => number): Inference {
  return (input) => {
    const choices: Choice[] = [];
    input.identification.forEach((identification, head) => {
      rowOf(input, head).forEach((classification, j) => {
        const gain = gainOf(identification, classification);
        if (gain > 0) choices.push({ head, role: input.roles[j], gain });
      });
    });
    return input.solver.solve(choices, { constraints: "paper" });
  };
}

export const simpleJoint = jointBy(simpleGain);
export const paperJoint = jointBy(paperGain);

/** Keeps to the roles that the sense has, and weighs each by its share of their probability. */
export const productJoint: Inference = (input) => {
  const allowed = input.roles.map((role) => senseAllows(input.coreRoles, role));
  const choices = [...input.identification].flatMap((identification, head) => {
    if (identification <= PRODUCT_THRESHOLD) return [];
    const row = rowOf(input, head).map((probability, j) => (allowed[j] ? probability : 0));
    const total = row.reduce((sum, probability) => sum + probability, Number.EPSILON);
    return input.roles.map((role, j) => ({
      head,
      role,
      gain: productGain(identification, row[j] / total, PRODUCT_THRESHOLD),
    }));
  });
  return input.solver.solve(choices);
};
