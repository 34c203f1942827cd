import { useLayoutEffect, useState } from "preact/hooks";
import type { LabelResult } from "../../../base/types.ts";
import { createClient } from "../../../client/index.ts";
import type { LoadProgress } from "../../../runtime/options.ts";
import { type Choices, toRequest } from "./choices.ts";
import { requireLength } from "./input.ts";
import { dropLocalLabeler, localLabeler } from "./local-model.ts";

/** Long enough to skip the letters of a word being typed, short enough to feel at once. A long text waits longer. */
const pauseMs = (text: string): number => Math.min(90 + text.length / 20, 800);
/** A browser may be a slow phone's, and may first have to fetch the solver. */
const patienceMs = (text: string, local: boolean): number => (10_000 + text.length / 4) * (local ? 3 : 1);
/** An answer that comes sooner than this replaces the last with no word of waiting. */
const NOTICE_MS = 400;

export interface Answer {
  result: LabelResult;
  ms: number;
  local: boolean;
}

export interface Labeling {
  answer?: Answer;
  error?: Error;
  /** While this is set, `answer` is for earlier choices. It is `long` once the visitor would notice. */
  waiting?: "short" | "long";
  /** Set while a model loads. */
  progress?: LoadProgress;
  retry(): void;
}

/** Labels again whenever a choice that bears on the result changes. */
export function useLabeling(choices: Choices, key: string): Labeling {
  const { text, format, predicates, lambda, run, model } = choices;
  const local = run === "browser";
  const [state, setState] = useState<Pick<Labeling, "answer" | "error" | "waiting">>({});
  const [progress, setProgress] = useState<LoadProgress>();
  const [attempt, setAttempt] = useState(0);

  useLayoutEffect(() => {
    const controller = new AbortController();
    const timers: ReturnType<typeof setTimeout>[] = [];
    const after = (ms: number, work: () => void): unknown => timers.push(setTimeout(work, ms));
    let wanted = true;

    async function label(): Promise<Answer> {
      requireLength(text.length);
      const labeler = local ? await localLabeler(model, setProgress) : createClient({ url: location.origin, key });
      after(patienceMs(text, local), () => controller.abort(new DOMException("No answer", "TimeoutError")));
      const started = performance.now();
      const result = await labeler.label(toRequest(choices), { signal: controller.signal });
      return { result, ms: performance.now() - started, local };
    }

    setState(({ answer, waiting }) => ({ answer, waiting: waiting ?? "short" }));
    after(NOTICE_MS, () => setState((state) => (state.waiting ? { ...state, waiting: "long" } : state)));
    after(pauseMs(text), () =>
      label().then(
        (answer) => wanted && setState({ answer }),
        (error) => wanted && setState({ error: controller.signal.reason ?? error }),
      ),
    );
    return () => {
      wanted = false;
      controller.abort();
      timers.forEach(clearTimeout);
    };
  }, [text, format, predicates, lambda, local, local ? model : key, attempt]);

  function retry(): void {
    // A worker that has crashed, or has failed to import a script, never recovers.
    if (local) dropLocalLabeler();
    setAttempt(attempt + 1);
  }
  return { ...state, progress: local ? progress : undefined, retry };
}
