// Every colour is mixed from the inherited text colour, so the element suits any page, light or dark.
export const STYLE = /* css */ `
:host {
  display: block;
  line-height: 1.4;
  --muted: color-mix(in srgb, currentColor 70%, transparent);
  --line: color-mix(in srgb, currentColor 14%, transparent);
}
:host([hidden]) { display: none; }
* { box-sizing: border-box; }
p, ul { margin: 0; padding: 0; list-style: none; }

.later { content-visibility: auto; contain-intrinsic-block-size: auto 120em; overflow-clip-margin: 4px; }
.sentence + .sentence, .later > .sentence { margin-top: 1.25em; padding-top: 1.25em; border-top: 1px solid var(--line); }
.text { font-weight: 600; overflow-wrap: anywhere; }
.frame { margin-top: 1.1em; padding-inline-start: 0.75em; border-inline-start: 3px solid var(--line); }
.row { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0.4em; }
.context { min-width: 0; padding: 0.35em 0.1em; color: var(--muted); overflow-wrap: anywhere; }
.note { color: var(--muted); font-size: 0.875em; overflow-wrap: anywhere; }
.note:not(:empty) { margin-top: 0.5em; }

.chip {
  --hue: var(--srl-modifier, #7c8798);
  display: grid;
  gap: 0.1em;
  max-width: 100%;
  padding: 0.35em 0.65em 0.3em;
  border: 0;
  border-bottom: 2px solid var(--hue);
  border-radius: 0.45em 0.45em 0.15em 0.15em;
  background: color-mix(in srgb, var(--hue) 14%, transparent);
  color: inherit;
  font: inherit;
  text-align: start;
  overflow-wrap: anywhere;
  cursor: pointer;
}
.chip:hover, .chip[aria-pressed="true"] { background: color-mix(in srgb, var(--hue) 26%, transparent); }
:focus-visible { outline: 2px solid; outline-offset: 2px; }
.caption {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.55em;
  color: color-mix(in oklab, var(--hue) 45%, currentColor);
  font-size: 0.75em;
}
.name { font-weight: 700; }
.score { font-variant-numeric: tabular-nums; }
.chip[data-role="V"] { --hue: var(--srl-predicate, #7c5cff); }
.chip[data-role="V"] .words { font-weight: 700; }
.chip[data-role="ARG0"] { --hue: var(--srl-arg0, #1f8fff); }
.chip[data-role="ARG1"] { --hue: var(--srl-arg1, #12a868); }
.chip[data-role="ARG2"] { --hue: var(--srl-arg2, #f07b16); }
.chip:is([data-role="ARG3"], [data-role="ARG4"], [data-role="ARG5"]) { --hue: var(--srl-arg3, #e0489c); }
.chip[data-role="ARGM-TMP"] { --hue: var(--srl-time, #c79a00); }
.chip[data-role="ARGM-LOC"] { --hue: var(--srl-location, #0aa5b5); }
.chip[data-role="ARGM-NEG"] { --hue: var(--srl-negation, #ef4444); }

/* Without containment a long tree widens a flex or grid parent instead of scrolling. */
.tree { contain: inline-size; position: relative; margin-top: 1em; padding: 0.9em 0 0.5em; overflow-x: auto; }
.tree-grid { display: grid; grid-auto-rows: minmax(1.3em, auto); width: max-content; }
.word { display: grid; padding: 0.3em 0.45em 0; text-align: center; }
.root { font-weight: 700; }
.tag { color: var(--muted); font-size: 0.7em; font-weight: 400; }
.arc {
  position: relative;
  display: flex;
  align-items: flex-start;
  justify-content: center;
  border: 1px solid color-mix(in srgb, currentColor 45%, transparent);
  border-bottom: 0;
  border-radius: 0.5em 0.5em 0 0;
}
.arc span { margin-top: -1.35em; padding: 0 0.5em; color: var(--muted); font-size: 0.7em; }
.arc::after {
  content: "";
  position: absolute;
  bottom: -2px;
  border: 3.5px solid transparent;
  border-top: 6px solid var(--muted);
  border-bottom: 0;
}
.leftward { margin-right: 0.45em; }
.leftward::after { left: -4px; }
.rightward { margin-left: 0.45em; }
.rightward::after { right: -4px; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

@media (forced-colors: active) { .chip { border: 1px solid; } }
`;
