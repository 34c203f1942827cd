import type { Highs, Model } from "highs";
import type { Host } from "../../runtime/host.ts";
import { guarded, highsMemoryBytes, loadHighs, readyHighs } from "../../solver/highs.ts";
import { type Choice, type Constraints, fits, isContinuation, isFeasible, prune, totalGain } from "./constraints.ts";
import { evidentOptimum } from "./presolve.ts";
import { linearProgram } from "./program.ts";

export interface SolveOptions {
  /** Whether to skip HiGHS where a bound proves the optimum. The default is to skip it. */
  shortcut?: boolean;
  /** The default is `all`. */
  constraints?: Constraints;
  /** The solves that the caller has left, of which one may be spent. With none, a conflict is settled greedily. */
  effort?: { solves: number };
}

/** Counts of predicates: all, those that reached HiGHS, those whose LP was fractional, and those that hit a limit. */
export interface JointStats {
  predicates: number;
  solved: number;
  branched: number;
  limited: number;
}

/** Past this many choices, only those of highest gain go to HiGHS. Real predicates have a few dozen at most. */
const MAX_COLUMNS = 128;

/** A Worker's clock stands still while it computes, so the limits count work and not time. */
const HIGHS_OPTIONS = {
  output_flag: false,
  presolve: "off",
  simplex_iteration_limit: 2000,
  mip_max_nodes: 100,
  mip_rel_gap: 0,
  mip_heuristic_run_feasibility_jump: false,
};

const byGain = (a: Choice, b: Choice): number => b.gain - a.gain;
const byHead = (a: Choice, b: Choice): number => a.head - b.head;

/** A feasible answer, for when a limit is reached. */
function greedy<T extends Choice>(choices: readonly T[], constraints: Constraints): T[] {
  const taken: T[] = [];
  const order = [...choices].sort((a, b) => Number(isContinuation(a)) - Number(isContinuation(b)) || byGain(a, b));
  for (const choice of order) if (choice.gain > 0 && fits(choice, taken, constraints)) taken.push(choice);
  return taken;
}

/** Joint inference over one predicate's arguments (Do, Bethard and Moens 2016, section 3). */
export class JointSolver {
  readonly stats: JointStats = { predicates: 0, solved: 0, branched: 0, limited: 0 };
  readonly #host: Pick<Host, "highs">;
  /** The model that is used again and again, and the instance of HiGHS that it lives in. */
  #reused: { model: Model; highs: Highs } | undefined;

  constructor(host: Pick<Host, "highs">) {
    this.#host = host;
  }

  /**
   * The feasible set of choices with the highest total gain, in the order of their heads.
   * @example
   * await solver.solve([
   *   { head: 0, role: "ARG0", gain: 0.5 },
   *   { head: 2, role: "ARG0", gain: 0.3 },
   *   { head: 2, role: "ARG1", gain: 0.2 },
   * ]); // the first and the last
   */
  async solve<T extends Choice>(choices: readonly T[], options: SolveOptions = {}): Promise<T[]> {
    const { shortcut = true, constraints = "all", effort } = options;
    this.stats.predicates++;
    const useful = prune(choices, constraints);
    const evident = (shortcut || useful.length === 0) && evidentOptimum(useful, constraints);
    if (evident) return evident.sort(byHead);
    if (effort && effort.solves-- <= 0) {
      this.stats.limited++;
      return greedy(useful, constraints).sort(byHead);
    }
    this.stats.solved++;
    const highs = readyHighs() ?? (await loadHighs(this.#host));
    return guarded(() => this.#optimise(highs, useful, constraints)).sort(byHead);
  }

  /** The memory of HiGHS, which the whole isolate shares. */
  memoryBytes(): number {
    return highsMemoryBytes();
  }

  dispose(): void {
    if (this.#reused?.highs === readyHighs()) this.#reused?.model.dispose();
    this.#reused = undefined;
  }

  #optimise<T extends Choice>(highs: Highs, choices: T[], constraints: Constraints): T[] {
    if (this.#reused?.highs !== highs) {
      this.#reused = { model: highs.createModel(), highs };
      this.#reused.model.options.set(HIGHS_OPTIONS);
    }
    const { model } = this.#reused;
    const { modelStatus, variableType } = highs.constants;
    const columns = choices.length > MAX_COLUMNS ? [...choices].sort(byGain).slice(0, MAX_COLUMNS) : choices;
    const program = linearProgram(columns, constraints);

    model.passModel(program);
    let optimal = model.run().modelStatus === modelStatus.optimal;
    let values = model.getSolution().colValue;
    if (optimal && values.some((value) => Math.abs(value - Math.round(value)) > 1e-6)) {
      this.stats.branched++;
      model.passModel({ ...program, integrality: new Int32Array(columns.length).fill(variableType.integer) });
      optimal = model.run().modelStatus === modelStatus.optimal;
      values = model.getSolution().colValue;
    }
    const found = columns.filter((_, column) => values[column] > 0.5);
    if (optimal && columns === choices) return found;

    this.stats.limited++;
    const fallback = greedy(choices, constraints);
    return isFeasible(found, constraints) && totalGain(found) > totalGain(fallback) ? found : fallback;
  }
}
