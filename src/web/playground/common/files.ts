import { create } from "../../dom.ts";

/** Files that are often taken for text, by how they start. */
const SIGNATURES: [start: RegExp, cause: string][] = [
  [/^%PDF-/, "is a PDF, not text. Copy its text out, or extract it with a tool such as pdftotext"],
  [/^PK[^ -~]{2}/, "is a Word document or another ZIP archive, not text. Save it as plain text"],
  [/^\xd0\xcf/, "is an Office file, not text. Save it as plain text"],
  [/^\{\\rtf/, "is an RTF file. Save it as plain text"],
  [/^(\xff\xfe|\xfe\xff)/, "is saved as UTF-16, which some editors call Unicode. Save it as UTF-8"],
  [/\0/, "is not a text file. Choose one that is saved as UTF-8 text"],
];

/** Throws where a file's first bytes show that it holds no text. */
export function requireText(name: string, start: Uint8Array): void {
  const head = String.fromCharCode(...start.subarray(0, 1024));
  const cause = SIGNATURES.find(([signature]) => signature.test(head))?.[1];
  if (cause) throw new Error(`“${name}” ${cause}.`);
}

/** The markup that a file's extension stands for. */
export function markupOf(name: string): "markdown" | "html" | undefined {
  if (/\.(md|markdown)$/i.test(name)) return "markdown";
  return /\.x?html?$/i.test(name) ? "html" : undefined;
}

export function save(data: Blob, name: string): void {
  const href = URL.createObjectURL(data);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
