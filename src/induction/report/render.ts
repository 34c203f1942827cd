import type { Arg2vec } from "../arg2vec.ts";
import { requireVersion } from "../version.ts";
import { MIN_POINTS, project } from "./projection.ts";
import { SCRIPT } from "./script.ts";
import type { ReportSelection } from "./selection.ts";
import { STYLE } from "./style.ts";

const MAPPED_VERBS = 100;

export interface ReportOptions {
  /** What the corpus is called. */
  name: string;
  sentences: number;
  words: number;
  model: Arg2vec;
}

/** Figure 3: the corpus's most frequent verbs that have a vector. */
function predicateMap({ verbs }: ReportSelection, model: Arg2vec): [x: number, y: number, verb: string][] {
  const mapped = verbs.filter(({ verb }) => model.predicates.has(verb)).slice(0, MAPPED_VERBS);
  if (mapped.length < MIN_POINTS) return [];
  const places = project(
    mapped.map(({ verb }) => model.predicateVector(verb) as Float32Array),
    400,
  );
  return mapped.map(({ verb }, index) => [...places[index], verb]);
}

/** The corpus's text reaches the page only as JSON without a "<", and the script sets it only as text. */
const inScript = (json: string): string => json.replaceAll("<", "\\u003c");

/** The page in pieces, since each copy of the whole would take a tenth of a Worker's memory. */
export function* reportPieces(
  selection: ReportSelection,
  { model, name, sentences, words }: ReportOptions,
): Generator<string> {
  requireVersion(selection);
  const corpus = {
    name,
    sentences,
    words,
    ...selection.totals,
    model: model.card.name,
    map: predicateMap(selection, model),
  };
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<title>Induced roles</title>
<style>${STYLE}</style>
</head>
<body>
<nav aria-label="Verbs">
<a class="home" href="#">Induced roles</a>
<input id="search" type="search" placeholder="Search a verb" aria-label="Search a verb" autocomplete="off" autocapitalize="off">
<ul id="verbs"></ul>
<p id="found" role="status"></p>
</nav>
<main id="page"><noscript>This report needs JavaScript. Every assignment is also in clusters.jsonl.</noscript></main>
<script id="data" type="application/json">{"corpus":${inScript(JSON.stringify(corpus))},"verbs":[`;
  for (const [i, { json }] of selection.verbs.entries()) yield (i > 0 ? "," : "") + inScript(json);
  yield `]}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

/**
 * Writes report.html, a page that loads nothing else.
 * @example
 * await writeFile("report.html", renderReport(selection, { name: "reviews", sentences, words, model }));
 */
export function renderReport(selection: ReportSelection, options: ReportOptions): string {
  return [...reportPieces(selection, options)].join("");
}
