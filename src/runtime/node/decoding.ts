import { SrlError } from "../../base/errors.ts";
import type { Piece } from "../../formats/lines.ts";
import { show } from "../../formats/place.ts";

const UTF16 = "it is not UTF-8 text, but probably UTF-16; save it as UTF-8, or give --encoding";
const NUL = "it holds a NUL byte, so it is probably UTF-16 or not text at all; save it as UTF-8 text";

/** Files that are often taken for text, by how they start. This only words the refusal: nothing is decoded by it. */
const SIGNATURES: [start: string, cause: string][] = [
  ["%PDF-", "it is a PDF, not text; extract its text first, as pdftotext does"],
  ["PK\x03\x04", "it is a ZIP archive, as .docx, .xlsx and .odt files are, not text; save it as text or CSV"],
  ["\xd0\xcf\x11\xe0", "it is an Office file, such as .doc or .xls, not text; save it as text or CSV"],
  ["{\\rtf", "it is an RTF file; save it as plain text"],
  ["\x1f\x8b", "it is gzip data, not text; unpack it, or end its name in .gz"],
];

function refusalOf(bytes: Buffer, encoding: string): string | undefined {
  const start = bytes.toString("latin1", 0, 5);
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known || encoding.startsWith("utf-16")) return known?.[1];
  if (start.startsWith("\xff\xfe") || (start[1] === "\0" && start[3] === "\0")) return `${UTF16} utf-16le`;
  if (start.startsWith("\xfe\xff") || (start[0] === "\0" && start[2] === "\0")) return `${UTF16} utf-16be`;
  return undefined;
}

/** The platform's name for an encoding, such as `windows-1252` for `cp1252`. */
export function encodingName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch (cause) {
    const message = `${show(label)} is no known encoding; some are windows-1252, macintosh, shift_jis and utf-16le`;
    throw new SrlError("encoding_unknown", message, { cause });
  }
}

/** Cuts bytes after each CR or LF, so that a fault of decoding lies within one line. */
export function* cutAtLineEnds(bytes: Uint8Array): Iterable<Uint8Array> {
  let start = 0;
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] !== 10 && bytes[i] !== 13 && i < bytes.length - 1) continue;
    yield bytes.subarray(start, i + 1);
    start = i + 1;
  }
}

/** Turns bytes into text without its byte order mark. A file that is no text at all is refused by `source`. */
export async function* decode(chunks: AsyncIterable<Buffer>, source: string, label = "utf-8"): AsyncGenerator<Piece> {
  const encoding = encodingName(label);
  const undecodable =
    encoding === "utf-8"
      ? "it is not UTF-8 text; save it as UTF-8, or name its encoding, as in --encoding windows-1252"
      : `it is not ${encoding} text; give its own encoding with --encoding`;
  let decoder = new TextDecoder(encoding, { fatal: true });
  let first = true;
  for await (const chunk of chunks) {
    const refusal = first && refusalOf(chunk, encoding);
    if (refusal) throw new SrlError("file_unreadable", `cannot read ${source}: ${refusal}`);
    first = false;
    let sound: string[] = [];
    for (const bytes of cutAtLineEnds(chunk)) {
      let piece: Piece;
      try {
        const text = decoder.decode(bytes, { stream: true });
        piece = { text, fault: text.includes("\0") ? NUL : undefined };
      } catch {
        piece = { text: new TextDecoder(encoding).decode(bytes), fault: bytes.includes(0) ? NUL : undecodable };
        // In UTF-16 the next byte need not start a character, so there is no place to go on from.
        if (encoding.startsWith("utf-16")) {
          yield* [{ text: sound.join("") }, { text: "", fault: `${undecodable}; the rest was not read` }];
          return;
        }
        decoder = new TextDecoder(encoding, { fatal: true });
      }
      if (!piece.fault) sound.push(piece.text);
      else {
        yield* sound.length > 0 ? [{ text: sound.join("") }, piece] : [piece];
        sound = [];
      }
    }
    if (sound.length > 0) yield { text: sound.join("") };
  }
  try {
    decoder.decode();
  } catch {
    yield { text: "\ufffd", fault: undecodable };
  }
}
