export const STYLE = `
:root {
  color-scheme: light dark;
  --paper: #fff; --side: #f6f7f9; --ink: #1b2027; --muted: #5b6573; --line: #dfe3e8; --role: #707a87;
  --r0: #1f66c9; --r1: #c2500a; --r2: #12805c; --r3: #8a46c9; --r4: #c42f6b;
  --r5: #0b7c94; --r6: #8f6d00; --r7: #5257d6; --r8: #5a7d12; --r9: #99573d;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #14171c; --side: #1b1f26; --ink: #e6e9ee; --muted: #9ba5b3; --line: #303743; --role: #8b95a3;
    --r0: #6aa9ff; --r1: #ff9a57; --r2: #4fd0a2; --r3: #c596f7; --r4: #ff85b3;
    --r5: #4fc9e3; --r6: #e0bf4a; --r7: #a1a5ff; --r8: #a8d155; --r9: #dba188;
  }
}
* { box-sizing: border-box; }
body { margin: 0; display: flex; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
a { color: inherit; text-decoration: none; }
:focus-visible { outline: 2px solid var(--r0); outline-offset: -2px; }
nav {
  position: sticky; top: 0; flex: 0 0 15rem; height: 100vh; display: flex; flex-direction: column; gap: .6rem;
  padding: 1rem .8rem .4rem; background: var(--side); border-right: 1px solid var(--line); min-width: 0;
}
.home { font-weight: 650; padding: 0 .6rem; }
input { font: inherit; padding: .45rem .6rem; border: 1px solid var(--line); border-radius: 6px; background: var(--paper); }
ul { list-style: none; margin: 0; padding: 0; }
#verbs { overflow-y: auto; }
#verbs a { display: flex; justify-content: space-between; gap: .5rem; padding: .2rem .6rem; border-radius: 6px; }
#verbs a:hover, #verbs a[aria-current] { background: var(--line); }
#found { margin: 0 .6rem; }
small, #found, .note { color: var(--muted); font-size: .87rem; font-variant-numeric: tabular-nums; }
main { flex: 1; min-width: 0; max-width: 76rem; padding: 1.6rem 2.2rem 4rem; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 2rem; line-height: 1.2; }
h2 { margin: 2rem 0 .2rem; font-size: 1.1rem; }
h3 { margin: 0; font-size: 1rem; color: var(--role); }
p { margin: .2rem 0 .8rem; max-width: 46rem; }
.totals { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem; margin: 1rem 0; }
.totals b { display: block; font-size: 1.5rem; font-weight: 600; }
.shares { display: flex; gap: 2px; height: .8rem; margin: .9rem 0 1.2rem; border-radius: 4px; overflow: hidden; }
.shares span { background: var(--role); min-width: 0; }
.roles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: .9rem; }
article { padding: .8rem 1rem; border: 1px solid var(--line); border-top: 3px solid var(--role); border-radius: 6px; }
article header { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; }
article header span { white-space: nowrap; }
.heads { display: flex; flex-wrap: wrap; gap: .3rem; margin: .5rem 0; }
.heads li { padding: 0 .5rem; border: 1px solid var(--line); border-radius: 1rem; background: var(--side); font-size: .9rem; }
.examples li { padding: .3rem 0; border-top: 1px solid var(--line); }
.examples li:last-child { padding-bottom: 0; }
mark { color: inherit; background: color-mix(in srgb, var(--role) 20%, transparent); border-radius: 3px; padding: 0 .15em; }
details { margin-top: 1rem; }
summary { cursor: pointer; color: var(--muted); }
td, th { padding: .2rem 1.2rem .2rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line); }
.figure { overflow-x: auto; border: 1px solid var(--line); border-radius: 6px; }
svg { display: block; width: 100%; min-width: 42rem; font-size: 13px; }
svg text, svg circle { fill: var(--role); }
svg path { fill: none; stroke: var(--role); stroke-width: 2; }
svg .above { stroke-width: 1; stroke-dasharray: 3 3; }
svg .distance { font-size: 10px; fill: var(--muted); }
svg a text { fill: var(--ink); }
svg a circle, svg a:hover text { fill: var(--r0); }
@media (max-width: 44rem) {
  body { display: block; }
  nav { position: static; height: auto; border-right: 0; border-bottom: 1px solid var(--line); }
  #verbs { display: flex; overflow-x: auto; white-space: nowrap; }
  main { padding: 1rem; }
}
`;
