import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Check, Select } from "../common/controls.tsx";
import { MODELS } from "../common/models.ts";
import { fileSize } from "../common/numbers.ts";
import { type Choices, FORMATS, PLACES, PREDICATES } from "./choices.ts";
import type { ChoicesState } from "./use-choices.ts";

/** Where the slider rests while the model's own λ applies. */
const RESTING_LAMBDA = 0.3;

const MODEL_NAMES = Object.fromEntries(
  MODELS.map(({ name, card, bytes }) => [name, `${name}: ${card.name}, ${fileSize(bytes)}`]),
);

function MissingModel({ name }: { name: string }): VNode {
  return (
    <p class="warning" role="alert">
      {name === "large" ? (
        <span>
          This link asks for the model “large”, which runs only in Node, so another labels here. To try it, save your
          text and run <code>srl label --model large FILE</code>.
        </span>
      ) : (
        "This link asks for a model that this site does not have, so another labels here."
      )}
    </p>
  );
}

export function Place({ choices: { run, model }, modelLost, change }: ChoicesState): VNode {
  return (
    <>
      <fieldset class="field">
        <legend class="spoken">Run</legend>
        <div class="segments">
          {Object.entries(PLACES).map(([place, name]) => (
            <label key={place}>
              <input
                type="radio"
                name="run"
                checked={run === place}
                onChange={() => change({ run: place as Choices["run"] })}
              />
              {name}
            </label>
          ))}
        </div>
        <p class="hint">
          {run === "browser" ? "Your text stays on this device." : "Your text is sent to the server."}{" "}
          <a href={run === "browser" ? `/model#${model}` : "/model"}>Model card</a>
        </p>
      </fieldset>
      {run === "browser" && (
        <Select label="Model" value={model} options={MODEL_NAMES} onChange={(model) => change({ model })} />
      )}
      {modelLost && <MissingModel name={modelLost} />}
    </>
  );
}

/** Folded on a phone, so that they and the result are both near the text. */
export function Options({ choices: { format, predicates, lambda, tree }, change }: ChoicesState): VNode {
  const [open, setOpen] = useState(() => matchMedia("(width >= 52rem)").matches);
  const changed = [
    format !== "text" && FORMATS[format],
    predicates !== "content" && PREDICATES[predicates],
    lambda !== undefined && `λ ${lambda}`,
  ];
  return (
    <details class="options" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Options {!open && <span class="hint">{changed.filter(Boolean).join(" · ")}</span>}</summary>
      <div class="fields">
        <Select label="Format" value={format} options={FORMATS} onChange={(format) => change({ format })} />
        <Select
          label="Predicates"
          value={predicates}
          options={PREDICATES}
          onChange={(predicates) => change({ predicates })}
        />
        <div class="field">
          <div class="spread">
            <label for="lambda">Strictness λ</label>
            {lambda === undefined ? (
              <span class="hint">the model's own</span>
            ) : (
              <button type="button" class="link" onClick={() => change({ lambda: undefined })}>
                {lambda.toFixed(2)}, reset
              </button>
            )}
          </div>
          <input
            id="lambda"
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={lambda ?? RESTING_LAMBDA}
            onInput={(event) => change({ lambda: event.currentTarget.valueAsNumber })}
          />
          <div class="spread hint">
            <span>Find more</span>
            <span>Be surer</span>
          </div>
        </div>
        <Check label="Show the dependency tree" checked={tree} onChange={(tree) => change({ tree })} />
      </div>
    </details>
  );
}
