// The entry of a thread of `srl serve`.
import { workerData } from "piscina";
import { SrlError } from "../base/errors.ts";
import type { ModelCard } from "../base/types.ts";
import { answer } from "../http/answers.ts";
import { HttpError, type ProblemStatus } from "../http/problem.ts";
import type { Question } from "../http/question.ts";
import { once } from "../runtime/load.ts";
import { loadLabeler } from "./model.ts";

export interface Asked {
  question: Question;
  /** Shared, and set to 1 when the client has gone. */
  abandoned: Int32Array;
}

/** Errors lose their class between threads, so an `SrlError` travels as its fields. */
export type Reply<T> = { value: T } | { status?: ProblemStatus; code: string; message: string };

const labeler = once(() => loadLabeler(workerData));

async function reply<T>(work: () => Promise<T>): Promise<Reply<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    if (!(error instanceof SrlError)) throw error;
    return { status: error instanceof HttpError ? error.status : undefined, code: error.code, message: error.message };
  }
}

export const card = (): Promise<Reply<ModelCard>> => reply(async () => (await labeler()).card);

export const label = ({ question, abandoned }: Asked): Promise<Reply<string>> =>
  reply(async () => {
    const pieces = answer(question, await labeler());
    let json = "";
    while (Atomics.load(abandoned, 0) === 0) {
      const { done, value } = await pieces.next();
      json += value;
      if (done) return json;
    }
    throw new HttpError(400, "request_abandoned", "The client went away");
  });

export default label;
