import { Inflate } from "pako";
import { formatCount, UPLOAD_LIMITS } from "../../http/limits.ts";
import { HttpError } from "../../http/problem.ts";

/** Deflate expands at most 1,032 times, so this much input never makes more than about 4 MB at once. */
const SLICE_BYTES = 4096;
/** No UTF-8 text starts with this control character. */
const GZIP_MARK = 0x1f;

const tooLarge = (detail: string): HttpError => new HttpError(413, "corpus_too_large", detail);

/**
 * The file's bytes, unpacked if it is gzip. workerd's DecompressionStream has no backpressure: it would unpack a
 * bomb into memory before a byte could be counted.
 */
export async function* unpack(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { unpackedBytes, packingRatio, ratioAfterBytes } = UPLOAD_LIMITS;
  let gzip: Gunzip | false | undefined;
  let packed = 0;
  let unpacked = 0;
  const held: Uint8Array[] = [];
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    gzip ??= chunk[0] === GZIP_MARK && new Gunzip();
    if (!gzip) {
      yield chunk;
      continue;
    }
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      const slice = chunk.subarray(start, start + SLICE_BYTES);
      packed += slice.length;
      for (const piece of gzip.push(slice)) {
        unpacked += piece.length;
        if (unpacked > unpackedBytes) {
          throw tooLarge(`The file unpacks to more than the limit of ${formatCount(unpackedBytes)} bytes`);
        }
        if (unpacked > ratioAfterBytes && unpacked > packed * packingRatio) {
          throw tooLarge(`The file unpacks to more than ${packingRatio} times its size, which no real corpus does`);
        }
        held.push(piece);
      }
      // What packs like a bomb is held back until it proves not to be one, since reading its lines takes far longer.
      if (unpacked <= packed * packingRatio) yield* held.splice(0);
    }
  }
  if (gzip && !gzip.ended) throw new HttpError(400, "gzip_invalid", "The gzip data ends early");
  yield* held;
}

/** Reads gzip files joined end to end too, as `cat` and bgzip make them. */
class Gunzip {
  #inflate = new Inflate();

  get ended(): boolean {
    return this.#inflate.ended;
  }

  push(slice: Uint8Array): Uint8Array[] {
    if (this.ended && slice.some((byte) => byte !== 0)) this.#inflate = new Inflate();
    const pieces: Uint8Array[] = [];
    this.#inflate.onData = (piece) => void pieces.push(piece);
    if (this.#inflate.push(slice)) return pieces;
    throw new HttpError(400, "gzip_invalid", `The gzip data is damaged: ${this.#inflate.msg}`);
  }
}
