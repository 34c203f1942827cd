import { FIGURES } from "./figures.ts";
import { MIN_POINTS } from "./projection.ts";
import { MIN_MAPPED_ARGUMENTS } from "./verb.ts";

/** The page's script. Strings become nodes only through `append`, so none is ever read as markup. */
export const SCRIPT = `
"use strict";
const { corpus, verbs } = JSON.parse(document.getElementById("data").textContent);
const [search, list, found, page] = ["search", "verbs", "found", "page"].map((id) => document.getElementById(id));
const LISTED = 300;

const builder = (namespace) => (tag, attributes, ...children) => {
  const element = document.createElementNS("http://www.w3.org/" + namespace, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter(Boolean));
  return element;
};
const html = builder("1999/xhtml");
const svg = builder("2000/svg");
const number = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => number(count) + " " + noun + (count === 1 ? "" : "s");
const percent = (share) => (share < 0.01 ? "<1" : Math.round(100 * share)) + "%";
const colour = (cluster) => (cluster < 10 ? "--role:var(--r" + cluster + ")" : "");
const link = (verb) => "#" + new URLSearchParams({ verb });
let current = location.hash;
const chosen = () => verbs.find(({ verb }) => link(verb) === current);
const section = (title, note, content) => [html("h2", {}, title), html("p", { class: "note" }, note), content];
${FIGURES}
function example({ text, predicate, argument }) {
  const parts = [];
  let at = 0;
  for (const [tag, [start, end]] of [["b", predicate], ["mark", argument]].sort((a, b) => a[1][0] - b[1][0])) {
    if (start < at) continue;
    parts.push(text.slice(at, start), html(tag, {}, text.slice(start, end)));
    at = end;
  }
  return html("li", { dir: "auto" }, parts, text.slice(at));
}

const roleCard = (role) =>
  html("article", { style: colour(role.cluster) },
    html("header", {},
      html("h3", {}, role.cluster + " · " + role.name),
      html("span", {}, html("b", {}, percent(role.share)), " ", html("small", {}, number(role.count)))),
    role.modifier && html("p", { class: "note" }, "A modifier: the same role under every verb."),
    html("ul", { class: "heads", "aria-label": "Typical head words" }, role.heads.map((word) => html("li", {}, word))),
    html("p", { class: "note" }, role.positions.map(({ position, count }) => position + "\\u00a0×" + number(count)).join(" · ")),
    html("ul", { class: "examples", "aria-label": "Examples" }, role.examples.map(example)));

const row = (tag, cells) => html("tr", {}, cells.map((cell) => html(tag, {}, cell)));

// Verbs are weighted by their arguments, as in srl eval.
function scoreSection(entries) {
  const scored = entries.flatMap(({ scores }) => scores ?? []);
  if (scored.length === 0) return undefined;
  const count = scored.reduce((sum, scores) => sum + scores.arguments, 0);
  const pair = (...names) => {
    const [a, b] = names.map((name) => scored.reduce((sum, scores) => sum + scores[name] * scores.arguments, 0) / count);
    return [a, b, (2 * a * b) / (a + b) || 0].map((score) => score.toFixed(1));
  };
  return section("Against the corpus's own roles",
    "Over the " + counted(count, "argument") + " here that the corpus gives a role. Induction did not read those roles.",
    html("table", { "aria-label": "Scores" },
      row("th", ["Purity", "Collocation", "F1", "Homogeneity", "Completeness", "V1"]),
      row("td", [...pair("purity", "collocation"), ...pair("homogeneity", "completeness")])));
}

function minorRoles(roles) {
  const rows = roles.map((role) => row("td", [role.cluster + " · " + role.name, number(role.count), role.heads.join(", ")]));
  return html("details", {},
    html("summary", {}, counted(roles.length, "smaller role")),
    html("table", {}, row("th", ["Role", "Count", "Typical head words"]), rows));
}

function verbPage({ verb, frames, arguments: count, roles, dendrogram: root, map, scores }) {
  const minor = roles.filter((role) => role.examples.length === 0);
  const share = (role) => html("span", { style: "flex:" + role.count + ";" + colour(role.cluster), title: role.name });
  return [
    html("h1", {}, verb),
    html("p", { class: "note" }, [counted(frames, "use"), counted(count, "argument"), counted(roles.length, "role")].join(" · ")),
    html("div", { class: "shares", "aria-hidden": true }, roles.map(share)),
    html("div", { class: "roles" }, roles.filter((role) => role.examples.length > 0).map(roleCard)),
    minor.length > 0 && minorRoles(minor),
    scoreSection([{ scores }]),
    root?.children && section("Dendrogram",
      "The seed clusters of the verb's own arguments, in the order in which they merge. Solid lines join the seeds of one role; dashed ones " +
      "are above the cut. The number at a join is the distance between its two sides.",
      dendrogram(root)),
    map ? section("Argument space",
      "A sample of the arguments, coloured by role and laid out by UMAP. Only nearness has a meaning.",
      scatter("Map of the arguments", map, (point, shapes) => svg("g", { style: colour(point[2]) }, shapes))) :
      section("Argument space", "There is no map. One needs ${MIN_MAPPED_ARGUMENTS} arguments with ${MIN_POINTS} different heads" +
        (count < ${MIN_MAPPED_ARGUMENTS} ? ", and this verb has " + counted(count, "argument") + "." : ", and is not drawn if maps are turned off.")),
  ];
}

function overview() {
  const total = (noun) => html("div", {}, html("b", {}, number(corpus[noun])), html("small", {}, noun));
  return [
    html("h1", {}, corpus.name),
    html("div", { class: "totals" }, ["sentences", "words", "verbs", "arguments"].map(total)),
    html("p", {}, "Choose a verb to see which kinds of participants it takes. Its roles were found without labels, " +
      "so each is named by its positions and commonest words, unless a guide named it."),
    scoreSection(verbs),
    verbs.length < corpus.verbs &&
      html("p", {}, "The " + number(verbs.length) + " most frequent verbs are shown here; clusters.jsonl has them all."),
    corpus.map.length > 0 ? section("Predicate space",
      "The most frequent verbs, laid out by UMAP from the vectors of " + corpus.model + ". Neighbours take like arguments.",
      scatter("Map of the verbs", corpus.map, (point, shapes) => svg("a", { href: link(point[2]) }, shapes))) :
      section("Predicate space", "There is no map. One needs ${MIN_POINTS} verbs that have a vector in " + corpus.model +
        ", and this corpus has fewer. For another language, train vectors with srl-train arg2vec."),
  ];
}

function showList() {
  const query = search.value.trim().toLowerCase();
  const rank = ({ verb }) => (verb === query ? 0 : verb.startsWith(query) ? 1 : 2);
  const matches = verbs.filter(({ verb }) => verb.includes(query)).sort((a, b) => rank(a) - rank(b));
  list.replaceChildren(...matches.slice(0, LISTED).map(({ verb, frames }) =>
    html("li", {}, html("a", { href: link(verb) }, verb, html("small", {}, number(frames))))));
  if (matches.length === 0) found.textContent = "No such verb. Try its base form.";
  else found.textContent = (matches.length > LISTED ? LISTED + " of " : "") + counted(matches.length, "verb");
  markChosen();
}

function markChosen() {
  for (const item of list.querySelectorAll("a")) item.ariaCurrent = item.getAttribute("href") === current ? "page" : null;
}

function showPage() {
  const entry = chosen();
  document.title = (entry ? entry.verb + " · " : "") + corpus.name + " · Induced roles";
  page.replaceChildren(...(entry ? verbPage(entry) : overview()).flat().filter(Boolean));
  markChosen();
  scrollTo(0, 0);
}

search.addEventListener("input", showList);
search.addEventListener("keydown", ({ key }) => key === "Enter" && list.querySelector("a")?.click());
// In a frame a link would resolve against the parent's address, and add to the parent's history.
addEventListener("click", (event) => {
  const target = event.target.closest("a")?.getAttribute("href");
  if (!target || parent === window) return;
  event.preventDefault();
  current = target;
  showPage();
});
addEventListener("hashchange", () => {
  current = location.hash;
  showPage();
});
showList();
showPage();
`;
