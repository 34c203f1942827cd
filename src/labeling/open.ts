import type { Labeler } from "../base/types.ts";
import { languageOf } from "../language/index.ts";
import { Lexicon } from "../lexicon/lexicon.ts";
import { languageCodeOf } from "../model/architectures.ts";
import type { EncoderBackend } from "../model/bilstm/backend.ts";
import { Pack } from "../model/pack.ts";
import { explainRole } from "../roles/frames.ts";
import { JointSolver } from "../roles/joint/solver.ts";
import type { Host } from "../runtime/host.ts";
import { Analyzer } from "./analyzer.ts";
import { labelerOf, type MeteredLabeler, type StageListener } from "./labeler.ts";
import { Pipeline } from "./pipeline.ts";

export type { MeteredLabeler };

export const MODEL_KIND = "model";

export interface OpenOptions {
  /** The pack's path or URL, which errors name. */
  source?: string;
  /** Runs the encoder in place of the built-in kernels; see `edge-srl/onnx`. */
  backend?: EncoderBackend;
  onStage?: StageListener;
}

/** `Labeler.explain` alone, for a page whose labeler is in a Web Worker. */
export function explainerOf(bytes: Uint8Array): Labeler["explain"] {
  const lexicon = Lexicon.fromPack(new Pack(bytes, MODEL_KIND));
  return (role, sense) => explainRole(lexicon, role, sense);
}

/** Makes a labeler of a model pack's bytes, which it uses in place. */
export async function openLabeler(
  bytes: Uint8Array,
  host: Host,
  { source, backend, onStage }: OpenOptions = {},
): Promise<MeteredLabeler> {
  const pack = new Pack(bytes, MODEL_KIND, source, host.crc32);
  const analyzer = await Analyzer.open(pack, host, backend);
  return labelerOf(
    new Pipeline(analyzer, new JointSolver(host), pack.value("card"), languageOf(languageCodeOf(pack))),
    onStage,
  );
}
