import { basename } from "node:path";
import type { ModelCard } from "../../../src/base/types.ts";

const PROPBANK = "the PropBank project, University of Colorado Boulder";

/** What is true of any model trained on the folder that `srl-train data` builds. */
const CORPUS_CARD: Omit<ModelCard, "name" | "figures"> = {
  language: "en",
  license: "CC BY-SA 4.0",
  description: "English PropBank roles and Universal Dependencies trees, learned mostly from web text.",
  data: [
    {
      name: "English Web Treebank: trees",
      credit:
        "Silveira, Dozat, de Marneffe, Bowman, Connor, Bauer and Manning, and the Universal Dependencies contributors",
      license: "CC BY-SA 4.0",
    },
    { name: "English Web Treebank: roles", credit: PROPBANK, license: "CC BY-SA 4.0" },
    { name: "PropBank frame files and their examples", credit: PROPBANK, license: "CC BY-SA 4.0" },
    {
      name: "GUM: trees of the genres without non-commercial terms",
      credit: "Amir Zeldes and the students of Georgetown University",
      license: "CC BY 4.0 for the trees; CC BY or CC BY-SA for the texts",
    },
  ],
  weaknesses: [
    "It knows English only. Other languages get a warning, and frames that mean nothing.",
    "A wrong attachment in the tree usually gives a wrong span: long sentences, coordination and prepositional phrases suffer most.",
    "Modifiers such as ARGM-ADV, ARGM-MNR and ARGM-PRD are much less reliable than ARG0 and ARG1.",
    "Noun and adjective predicates are found and labeled less well than verbs.",
    "Most predicates that the lexicon lacks get sense 01 of their lemma, which PropBank may not define.",
    "Arguments outside the predicate's sentence, and implied ones, are not found.",
    "The held-out sets also tuned how the scorers are mixed, so new text will score a little lower.",
  ],
};

type Credit = ModelCard["data"][number];

const UNLABELED = {
  name: "Unlabeled text, for word vectors and model-labelled sentences",
  credit: "its authors; docs/data.md lists the bundled model's sources",
  license: "that of each source",
};
const GLOVE = {
  name: "GloVe vectors",
  credit: "Pennington, Socher and Manning, Stanford University",
  license: "PDDL 1.0",
};
const FACTUALITY = {
  name: "It Happened v2: judgements of factuality",
  credit: "Rudinger, White and Van Durme, the Decompositional Semantics Initiative",
  license: "CC BY-SA 4.0",
};
const ENCODERS: Record<string, Omit<Credit, "name">> = {
  "FacebookAI/roberta-base": { credit: "Liu and others, Facebook AI", license: "MIT" },
  "FacebookAI/xlm-roberta-base": { credit: "Conneau and others, Facebook AI", license: "MIT" },
};

export interface Provenance {
  language: string;
  hasText: boolean;
  factuality?: string;
  /** The pretrained encoder that it runs on. */
  encoder?: string;
  /** The card of the model that labelled its text. */
  teacher?: ModelCard;
}

const ownFile = (file: string): Credit => ({ name: basename(file), credit: "unknown", license: "unknown" });

/** The card of a new model, before it is measured. With `files`, the model is of the user's own data, whose terms we cannot know. */
export function newCard(
  name: string,
  files: string[],
  { language, hasText, factuality, encoder, teacher }: Provenance,
): ModelCard {
  const isOwn = files.length > 0;
  const own = {
    language,
    license: "that of the training data",
    description: "Trained with srl-train.",
    weaknesses: [],
  };
  const card = isOwn ? { ...own, data: files.map(ownFile) } : CORPUS_CARD;
  const data = [...card.data];
  if (factuality !== undefined) data.push(isOwn ? ownFile(factuality) : FACTUALITY);
  if (encoder !== undefined) {
    data.push({
      name: `The encoder ${encoder}`,
      ...(ENCODERS[encoder] ?? { credit: "its authors", license: "its own" }),
    });
  } else if (!isOwn) data.push(GLOVE);
  if (hasText) data.push(UNLABELED);
  for (const credit of teacher?.data ?? []) {
    if (!data.some(({ name }) => name === credit.name))
      data.push({ ...credit, name: `${credit.name}, through the teacher` });
  }
  const method = teacher
    ? ` Distilled from ${teacher.name}.`
    : encoder
      ? ` It runs on ${encoder}, which is not in the pack.`
      : "";
  return { name, ...card, description: card.description + method, data, figures: {} };
}

const row = (cells: (string | number)[]): string =>
  `| ${cells.map((cell) => String(cell).replaceAll("|", "\\|")).join(" | ")} |`;
const table = (header: string[], rows: (string | number)[][]): string =>
  [row(header), `|${"---|".repeat(header.length)}`, ...rows.map(row)].join("\n");

function figuresSection(figures: ModelCard["figures"]): string[] {
  const sets = Object.keys(figures);
  if (sets.length === 0) return [];
  const measures = [...new Set(Object.values(figures).flatMap(Object.keys))];
  return [
    "## Figures",
    "F1 in percent. In `text` the model is given raw text; in `tokens`, the words and which are predicates; in `trees`, the gold syntax too. An argument is right by `heads` if its role and head word are, and by `spans` if its role and both edges are. A predicate is unseen if the training corpus lacks its lemma; the lexicon's examples may have it.",
    table(
      ["Measure", ...sets],
      measures.map((name) => [name.replace("_", " "), ...sets.map((set) => figures[set][name]?.toFixed(1) ?? "")]),
    ),
  ];
}

/** The card as a page of Markdown. */
export function cardPage(card: ModelCard, bytes: number): string {
  const sections = [
    `# ${card.name}`,
    card.description,
    `Language: ${card.language}. Size: ${(bytes / 1e6).toFixed(1)} MB. Licence: ${card.license}. \`srl-train card\` writes this page from the pack.`,
    ...figuresSection(card.figures),
    "## Data",
    table(
      ["Source", "Credit", "Licence"],
      card.data.map(({ name, credit, license }) => [name, credit, license]),
    ),
    ...(card.weaknesses.length > 0
      ? ["## Known weaknesses", card.weaknesses.map((line) => `- ${line}`).join("\n")]
      : []),
  ];
  return `${sections.join("\n\n")}\n`;
}
