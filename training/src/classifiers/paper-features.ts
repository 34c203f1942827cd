// Table 1 of Do, Bethard and Moens (2016). The paper does not list its bigrams, so those are ours.
import type { Templates } from "../../../src/roles/classifiers/templates.ts";
import { joined, templateList } from "./features.ts";

interface Table {
  verbal: string;
  nominal: string;
  bigrams: string[];
}

// In the paper's trees a preposition is the argument's head word. In ours it is a child, which `Marker` names.
const TABLES = {
  identification: {
    verbal:
      "DeprelPath, POSPath, Word, PredParentPOS, PredLemmaSense, Deprel, RightSiblingWord, PredParentWord, Position",
    nominal: "DeprelPath, POSPath, Word, ChildWordSet, PredPOS, Position, PredLemma, RightChildPOS, RightChildWord",
    bigrams: joined("DeprelPath", "PredLemmaSense, PredLemma, PredPOS, Word, POS, Marker, Position, PredParentWord"),
  },
  classification: {
    verbal: `DeprelPath, POSPath, Word, PredParentPOS, PredLemmaSense, PredPOS, ChildDeprelSet, LeftSiblingPOS, PredWord,
      Deprel, PredParentWord, Position, PredLemma, RightChildPOS, RightChildWord, POS, LeftChildPOS`,
    nominal: `Word, PredLemmaSense, LeftSiblingPOS, PredWord, LeftChildWord, Position, PredLemma, RightChildPOS,
      RightChildWord, LeftSiblingWord, ChildPOSSet`,
    bigrams: [
      ...joined("DeprelPath", "PredLemmaSense, PredLemma, PredPOS, Word, POS, Marker, Position"),
      ...joined("PredLemmaSense", "Word, POS, Marker, Position, Deprel"),
      ...joined("Marker", "Word, POS"),
    ],
  },
} satisfies Record<string, Table>;

export type ArgumentTask = keyof typeof TABLES;

/** With `embeddings`, every word feature and word-set feature also gets its vector (section 4.3). */
export function paperFeatures(task: ArgumentTask, embeddings: boolean): Templates {
  const { verbal, nominal, bigrams } = TABLES[task];
  const unigrams = [
    ...templateList(`Bias, ${verbal}`).map((template) => `V: ${template}`),
    ...templateList(`Bias, ${nominal}`).map((template) => `N: ${template}`),
  ];
  return {
    indicators: [...unigrams, ...bigrams.flatMap((template) => [`V: ${template}`, `N: ${template}`])],
    vectors: embeddings ? unigrams.filter((template) => /Word(Set)?$/.test(template)) : [],
  };
}
