import { SrlError } from "../../base/errors.ts";
import { hashText } from "../../base/hash.ts";
import { Atom, Frames, FUNCTIONS, MAX_TEMPLATES, TemplateField } from "./layout.ts";

/**
 * A classifier's features. An indicator is up to four atoms, of which only the first may be a set, such as
 * `"DeprelPath Voice"`. A vector is a word atom, followed by `Function` for weights that differ by grammatical function.
 * A leading `V:` or `N:` keeps either to verbal or nominal frames.
 */
export interface Templates {
  indicators: string[];
  vectors: string[];
}

const FRAMES = new Map([
  ["V:", Frames.Verbal],
  ["N:", Frames.Nominal],
]);

export function parseTemplate(template: string): { frames: Frames; atoms: Atom[] } {
  const names = template.split(" ");
  const frames = FRAMES.get(names[0]);
  const atoms = names.slice(frames ? 1 : 0).map((name) => Atom[name as keyof typeof Atom]);
  const isValid = (atom: Atom, i: number): boolean => atom < (i === 0 ? Atom.Count : Atom.PredChildDeprelSet);
  if (atoms.length > 4 || !atoms.every(isValid)) {
    throw new SrlError("model_too_new", `The model uses the feature "${template}", which this release lacks`);
  }
  return { frames: frames ?? Frames.Both, atoms };
}

function encode(templates: string[], seedOf: (template: string, atoms: Atom[]) => number): Int32Array {
  if (templates.length > MAX_TEMPLATES) {
    throw new SrlError(
      "model_invalid",
      `A classifier has ${templates.length} templates; the limit is ${MAX_TEMPLATES}`,
    );
  }
  const records = new Int32Array(templates.length * TemplateField.Count).fill(Atom.Bias);
  templates.forEach((template, i) => {
    const { frames, atoms } = parseTemplate(template);
    records.set([seedOf(template, atoms), frames, ...atoms], i * TemplateField.Count);
  });
  return records;
}

/** The kernel's records for the templates, and how many blocks of vector weights they have. */
export function encodeTemplates(templates: Templates): { indicators: Int32Array; vectors: Int32Array; blocks: number } {
  let blocks = 0;
  const vectors = encode(templates.vectors, (_, atoms) => {
    const first = blocks;
    blocks += atoms[1] === Atom.Function ? FUNCTIONS : 1;
    return first;
  });
  return { indicators: encode(templates.indicators, (template) => hashText(template)), vectors, blocks };
}
