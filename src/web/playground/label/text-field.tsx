import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { useDrop } from "../common/drop.ts";
import { Problem } from "../common/problem.tsx";
import { type Draft, toFragment } from "./choices.ts";
import { EXAMPLES } from "./examples.ts";
import { readDraft, requireLength, TooLong } from "./input.ts";
import type { ChoicesState } from "./use-choices.ts";

export function TextField({ choices, displaced, textLost, change, replace }: ChoicesState): VNode {
  const { text, format } = choices;
  const [refusal, setRefusal] = useState<Error>();
  const picker = useRef<HTMLInputElement>(null);
  const fitsLink = useMemo(() => toFragment(choices).whole, [text]);

  function put(draft: Draft): void {
    setRefusal(undefined);
    replace(draft);
  }
  const open = (files: FileList): Promise<void> => readDraft(files).then(put, setRefusal);
  const hovering = useDrop(open);

  /** Refuses a paste before the box has to lay it out. */
  function checkInsertion(event: InputEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    if (!event.data) return;
    const next = value.slice(0, selectionStart) + event.data + value.slice(selectionEnd);
    try {
      requireLength(next.length, { text: next, format });
      setRefusal(undefined);
    } catch (error) {
      event.preventDefault();
      setRefusal(error as Error);
    }
  }

  const beginning = refusal instanceof TooLong && refusal.beginning;
  return (
    <div class="field">
      <div class="spread">
        <label for="text">Text</label>
        <button type="button" class="link" onClick={() => picker.current?.click()}>
          Open or drop a file
        </button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={async ({ currentTarget: input }) => {
            if (input.files?.length) await open(input.files);
            input.value = "";
          }}
        />
      </div>
      <textarea
        id="text"
        class={hovering ? "dropping" : undefined}
        rows={4}
        spellcheck={false}
        placeholder="He bought tons of roses yesterday."
        value={text}
        onBeforeInput={checkInsertion}
        onInput={(event) => change({ text: event.currentTarget.value })}
      />
      <Problem error={refusal}>
        {beginning && (
          <button type="button" onClick={() => put(beginning)}>
            Use its beginning
          </button>
        )}
      </Problem>
      {textLost && <p class="warning">This link's text was too long for it. Its options are set: paste the text.</p>}
      {!fitsLink && <p class="hint">This text is too long for a link, which will hold only the options.</p>}
      <div class="examples">
        {Object.entries(EXAMPLES).map(([name, example]) => (
          <button key={name} type="button" aria-label={`Example: ${name}`} onClick={() => put(example)}>
            {name}
          </button>
        ))}
        {displaced && (
          <button type="button" class="restore" onClick={() => put(displaced)}>
            Restore my text
          </button>
        )}
      </div>
    </div>
  );
}
