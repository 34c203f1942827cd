import { SrlError } from "../base/errors.ts";
import type { EncoderSpec } from "../model/pretrained/model.ts";
import type { LabelerOptions } from "../runtime/options.ts";
import { checksumsOf, PretrainedEncoder } from "./encoder.ts";
import { encoderFolder } from "./hub.ts";
import { loadRuntime } from "./session.ts";

/** The folder of the encoder that a pack was trained on: the hub's, or the one in `options.encoder`. */
export async function checkedFolder({ name, checksums }: EncoderSpec, options: LabelerOptions): Promise<string> {
  // Before the download, which is long and of no use without it.
  await loadRuntime();
  const folder = await encoderFolder(options.encoder ?? name, options);
  for (const [file, checksum] of Object.entries(await checksumsOf(folder))) {
    if (checksum === checksums[file]) continue;
    throw new SrlError(
      "encoder_mismatch",
      `${file} in ${folder} is not that of the ${name} which the model was trained on (SHA-256 ${checksums[file]}). Delete it to download it again, or name a folder that has the right one`,
    );
  }
  return folder;
}

export const openEncoder = async (spec: EncoderSpec, options: LabelerOptions): Promise<PretrainedEncoder> =>
  PretrainedEncoder.open(await checkedFolder(spec, options), spec);
