import { render, type VNode } from "preact";
import type { ModelCard } from "../../base/types.ts";
import { createClient } from "../../client/index.ts";
import { Table } from "./common/controls.tsx";
import { MODELS } from "./common/models.ts";
import { Problem } from "./common/problem.tsx";

const PATIENCE_MS = 10_000;

const MEASURES: Record<string, string> = {
  words: "Words found",
  las: "Dependency arcs",
  predicates: "Predicates found",
  senses: "Senses",
  heads: "Roles, by head word",
  spans: "Roles, by exact span",
  unseen_heads: "Roles of unseen predicates, by head word",
  unseen_spans: "Roles of unseen predicates, by exact span",
  xpos: "Parts of speech",
  lemma: "Lemmas",
};

function Figures({ figures }: Pick<ModelCard, "figures">): VNode {
  const settings = Object.values(figures);
  const measures = [...new Set(settings.flatMap(Object.keys))];
  return (
    <>
      <h2>How often it is right</h2>
      <p>
        F1 in percent, by data set. In <i>text</i> the model is given raw text, as in the playground; in <i>tokens</i>,
        the words and which are predicates; in <i>trees</i>, the correct syntax too.
      </p>
      <Table label="Figures" columns={["Measure", ...Object.keys(figures)]}>
        {measures.map((measure) => (
          <tr key={measure}>
            <th scope="row">{MEASURES[measure] ?? measure}</th>
            {settings.map((setting, i) => (
              <td key={i}>{setting[measure]?.toFixed(1)}</td>
            ))}
          </tr>
        ))}
      </Table>
    </>
  );
}

function Card({ name, description, license, figures, weaknesses, data }: ModelCard): VNode {
  return (
    <article class="card prose">
      <h2 class="title">{name}</h2>
      <p>
        {description} Licence: {license}.
      </p>
      {Object.keys(figures).length > 0 && <Figures figures={figures} />}
      <h2>Known weaknesses</h2>
      <ul>
        {weaknesses.map((weakness) => (
          <li key={weakness}>{weakness}</li>
        ))}
      </ul>
      <h2>What it learned from</h2>
      <Table label="Data" columns={["Source", "Credit", "Licence"]}>
        {data.map((source) => (
          <tr key={source.name}>
            <th scope="row">{source.name}</th>
            <td>{source.credit}</td>
            <td>{source.license}</td>
          </tr>
        ))}
      </Table>
    </article>
  );
}

/** Shows the card of the browser's model that the fragment names, or else of the endpoint's. */
async function show(): Promise<void> {
  const { hash } = location;
  const model = MODELS.find(({ name }) => `#${name}` === hash);
  const draw = (content: VNode): void =>
    render(
      <>
        <nav aria-label="Models">
          <a href="#endpoint" aria-current={model ? undefined : "page"}>
            On the endpoint
          </a>
          {MODELS.map(({ name }) => (
            <a key={name} href={`#${name}`} aria-current={name === model?.name ? "page" : undefined}>
              In the browser: {name}
            </a>
          ))}
        </nav>
        {content}
      </>,
      document.getElementById("page") as HTMLElement,
    );
  if (model) return draw(<Card {...model.card} />);
  draw(<p class="empty">Asking the server…</p>);
  const content = await createClient({ url: location.origin })
    .model({ signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(
      (card) => <Card {...card} />,
      (error) => (
        <Problem error={error}>
          <button type="button" onClick={show}>
            Retry
          </button>
        </Problem>
      ),
    );
  if (location.hash === hash) draw(content);
}

addEventListener("hashchange", show);
show();
