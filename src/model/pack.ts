import CRC32 from "crc-32";
import { SrlError } from "../base/errors.ts";
import type { Host } from "../runtime/host.ts";
import { StringTable } from "./string-table.ts";

/** Format 2 is format 1 with the entries "architecture" and "language", which a model needs and no other kind has. */
export const PACK_VERSION = 2;

const MAGIC = 0x4c525345; // "ESRL"
/** Magic, version, header length and header checksum, each a little-endian 32-bit integer. */
const PREFIX_BYTES = 16;
const ALIGNMENT = 16;

const ARRAYS = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  f32: Float32Array,
};
type ElementType = keyof typeof ARRAYS;
export type Section = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;
type ArrayOf<T extends ElementType> = (typeof ARRAYS)[T]["prototype"];

interface Header {
  kind: string;
  meta: Record<string, unknown>;
  sections: Record<string, { type: ElementType; offset: number; length: number; crc: number }>;
}

/** What a pack holds: small JSON values and typed arrays, each under a name. */
export interface PackContents {
  meta: Record<string, unknown>;
  sections: Record<string, Section>;
}

const align = (offset: number): number => Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
const bytesOf = (array: Section): Uint8Array => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
const typeOf = (array: Section): ElementType =>
  (Object.keys(ARRAYS) as ElementType[]).find((type) => array instanceof ARRAYS[type]) as ElementType;

/** Stores strings that hold no line break as a section. */
export const stringSection = (strings: readonly string[]): Uint8Array =>
  new TextEncoder().encode(strings.map((string) => `${string}\n`).join(""));

/** Joins parts into one pack's contents. Later parts replace earlier entries of the same name. */
export const mergeContents = (...parts: PackContents[]): PackContents => ({
  meta: Object.assign({}, ...parts.map((part) => part.meta)),
  sections: Object.assign({}, ...parts.map((part) => part.sections)),
});

export function writePack(kind: string, { meta, sections }: PackContents): Uint8Array {
  const header: Header = { kind, meta, sections: {} };
  let size = 0;
  for (const [name, array] of Object.entries(sections)) {
    header.sections[name] = { type: typeOf(array), offset: size, length: array.length, crc: CRC32.buf(bytesOf(array)) };
    size = align(size + array.byteLength);
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const base = align(PREFIX_BYTES + json.length);
  const bytes = new Uint8Array(base + size);
  const version = "architecture" in meta ? PACK_VERSION : 1;
  new Int32Array(bytes.buffer, 0, 4).set([MAGIC, version, json.length, CRC32.buf(json)]);
  bytes.set(json, PREFIX_BYTES);
  for (const [name, array] of Object.entries(sections)) bytes.set(bytesOf(array), base + header.sections[name].offset);
  return bytes;
}

/** A checked pack whose sections are views of the bytes it was opened from. */
export class Pack implements PackContents {
  readonly version: number;
  readonly meta: Record<string, unknown>;
  readonly sections: Record<string, Section> = {};
  /** How errors name the pack. */
  readonly label: string;

  /** `label` names the pack in errors: its path or URL where it has one. `crc32` is the host's own, if it has one. */
  constructor(source: Uint8Array, kind: string, label = "the model pack", crc32: Host["crc32"] = CRC32.buf) {
    this.label = label;
    const bytes = source.byteOffset % 4 === 0 ? source : new Uint8Array(source);
    const [magic, version, length, crc] =
      bytes.length < PREFIX_BYTES ? [] : new Int32Array(bytes.buffer, bytes.byteOffset, 4);
    if (magic !== MAGIC) throw new SrlError("model_invalid", `${label} is not an edge-srl pack`);
    if (version > PACK_VERSION) {
      throw new SrlError(
        "model_too_new",
        `${label} has format version ${version}, and this release reads up to ${PACK_VERSION}: upgrade edge-srl`,
      );
    }
    const json = bytes.subarray(PREFIX_BYTES, PREFIX_BYTES + length);
    if (version < 1 || length <= 0 || (crc32(json) | 0) !== crc) throw this.#damaged("its header fails its checksum");
    const header: Header = JSON.parse(new TextDecoder().decode(json));
    if (header.kind !== kind) {
      throw new SrlError("model_invalid", `${label} is a pack of kind "${header.kind}", where "${kind}" is needed`);
    }
    this.version = version;
    this.meta = header.meta;
    const base = align(PREFIX_BYTES + length);
    for (const [name, entry] of Object.entries(header.sections)) {
      const View = ARRAYS[entry.type];
      const start = base + entry.offset;
      if (start + entry.length * View.BYTES_PER_ELEMENT > bytes.length) throw this.#damaged(`it ends inside "${name}"`);
      const array = new View(bytes.buffer as ArrayBuffer, bytes.byteOffset + start, entry.length);
      if ((crc32(bytesOf(array)) | 0) !== entry.crc) throw this.#damaged(`section "${name}" fails its checksum`);
      this.sections[name] = array;
    }
  }

  has(name: string): boolean {
    return Object.hasOwn(this.sections, name);
  }

  array<T extends ElementType>(name: string, type: T): ArrayOf<T> {
    const array = this.sections[name];
    if (!(array instanceof ARRAYS[type])) throw this.#damaged(`it has no ${type} section "${name}"`);
    return array;
  }

  /** A section of strings as it is stored: each ends in a line feed. */
  text(name: string): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.array(name, "u8"));
  }

  strings(name: string): string[] {
    return new StringTable(this.text(name)).list();
  }

  /** The JSON value stored under `name`, which the caller knows the shape of. */
  value<T>(name: string): T {
    if (!Object.hasOwn(this.meta, name)) throw this.#damaged(`it has no entry "${name}"`);
    return this.meta[name] as T;
  }

  #damaged(cause: string): SrlError {
    return new SrlError("model_damaged", `${this.label} is damaged: ${cause}. Download or build it again`);
  }
}
