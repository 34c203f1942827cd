import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { LabelResult } from "../../../base/types.ts";
import { Check } from "../common/controls.tsx";
import { save } from "../common/files.ts";
import { type Choices, toRequest } from "./choices.ts";
import { curlCommand, REQUEST_FILE } from "./curl.ts";

/** More is slow to lay out, and is not read on a page. */
const SHOWN_CHARACTERS = 40_000;

const saveJson = (json: string, name: string): void => save(new Blob([json], { type: "application/json" }), name);

function Code({ text, stale, children }: { text: string; stale?: boolean; children?: ComponentChildren }): VNode {
  const [outcome, setOutcome] = useState<string>();
  const block = useRef<HTMLPreElement>(null);
  const isCut = text.length > SHOWN_CHARACTERS;
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("Copied");
    } catch {
      // The clipboard is closed to pages served over plain HTTP.
      if (!isCut) getSelection()?.selectAllChildren(block.current as HTMLElement);
      setOutcome(isCut ? "Not copied: download it" : "Selected");
    }
    setTimeout(() => setOutcome(undefined), 2000);
  }
  return (
    <div class="code">
      <div class="actions">
        <button type="button" aria-live="polite" disabled={stale} onClick={copy}>
          {outcome ?? "Copy"}
        </button>
        {children}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus */}
      <pre ref={block} tabIndex={0}>
        {text.slice(0, SHOWN_CHARACTERS)}
      </pre>
      {isCut && <p class="hint">Only the beginning is shown. Copy and Download give all of it.</p>}
    </div>
  );
}

export function Json({ result, stale }: { result: LabelResult; stale: boolean }): VNode {
  const json = useMemo(() => JSON.stringify(result, null, 2), [result]);
  return (
    <Code text={json} stale={stale}>
      <button type="button" disabled={stale} onClick={() => saveJson(json, "result.json")}>
        Download
      </button>
    </Code>
  );
}

export function Curl({ choices, apiKey }: { choices: Choices; apiKey: string }): VNode {
  const [hidesKey, setHidesKey] = useState(false);
  const { command, file } = curlCommand(location.origin, toRequest(choices), { key: apiKey, hidesKey });
  return (
    <>
      <Code text={command}>
        {file && (
          <button type="button" onClick={() => saveJson(file, REQUEST_FILE)}>
            Download {REQUEST_FILE}
          </button>
        )}
        {apiKey && <Check label="Hide my key, for sharing" checked={hidesKey} onChange={setHidesKey} />}
      </Code>
      {file && <p class="hint">The text is too long for a command line. Run this in the folder that has the file.</p>}
      {choices.run === "browser" && (
        <p class="hint">This command sends the text to the server, which uses its own model.</p>
      )}
    </>
  );
}
