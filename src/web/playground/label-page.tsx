import { render, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { ApiError } from "../../client/index.ts";
import { KeyField } from "./common/controls.tsx";
import { useKey } from "./common/session.ts";
import { Options, Place } from "./label/options.tsx";
import { Download, Output } from "./label/output.tsx";
import { TextField } from "./label/text-field.tsx";
import { useChoices } from "./label/use-choices.ts";
import { useLabeling } from "./label/use-labeling.ts";

function LabelPage(): VNode {
  const state = useChoices();
  const [key, setKey] = useKey();
  const labeling = useLabeling(state.choices, key);
  const asksForKey = useRef(key !== "");
  asksForKey.current ||= labeling.error instanceof ApiError && labeling.error.status === 401;
  return (
    <div class="workbench">
      <form class="card" autocomplete="off" onSubmit={(event) => event.preventDefault()}>
        <TextField {...state} />
        <Place {...state} />
        <Download progress={labeling.progress} />
        {asksForKey.current && state.choices.run === "endpoint" && <KeyField value={key} onChange={setKey} />}
        <Options {...state} />
      </form>
      <Output {...state} labeling={labeling} apiKey={key} />
    </div>
  );
}

render(<LabelPage />, document.getElementById("page") as HTMLElement);
