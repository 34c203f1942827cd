import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CorpusSettings, UploadFormat } from "../../../client/index.ts";
import { Check, Select } from "../common/controls.tsx";
import { useDrop } from "../common/drop.ts";
import { Problem } from "../common/problem.tsx";
import { describeSettings, Settings } from "./settings.tsx";
import { checkUpload, FORMATS, formatOf } from "./upload-file.ts";
import type { Corpora } from "./use-corpora.ts";

interface Props {
  api?: Corpora;
  onUploaded(): void;
  /** The fields that come first. */
  children: ComponentChildren;
}

export function UploadForm({ api, onUploaded, children }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [choice, setChoice] = useState<UploadFormat | "named">("named");
  const [settings, setSettings] = useState<CorpusSettings>({});
  const [keep, setKeep] = useState(true);
  const [sending, setSending] = useState<AbortController>();
  const [error, setError] = useState<Error>();

  function pick(files: FileList | null): void {
    const isOne = (files?.length ?? 0) <= 1;
    setError(isOne ? undefined : new Error("Upload one file at a time."));
    if (!isOne) return;
    (picker.current as HTMLInputElement).files = files;
    setFile(files?.[0]);
  }
  const hovering = useDrop(pick);

  async function upload(event: Event): Promise<void> {
    event.preventDefault();
    if (!api) return setError(new Error("Enter your API key first."));
    if (!file || sending) return;
    const controller = new AbortController();
    const format = choice === "named" ? formatOf(file.name) : choice;
    setError(undefined);
    setSending(controller);
    try {
      await checkUpload(file, format);
      await api.upload(file, { format, name: file.name, settings, keep, signal: controller.signal });
      if (picker.current?.files?.[0] !== file) return;
      picker.current.value = "";
      setFile(undefined);
    } catch (error) {
      if (!controller.signal.aborted) setError(error as Error);
    } finally {
      setSending(undefined);
      onUploaded();
    }
  }

  const named = `By the file's name${file ? `: ${FORMATS[formatOf(file.name)].replace(/,.*/, "")}` : ""}`;
  return (
    <form class="card" onSubmit={upload}>
      {children}
      <div class="field">
        <label for="file">Corpus</label>
        <input
          ref={picker}
          id="file"
          type="file"
          class={hovering ? "dropping" : undefined}
          required
          aria-describedby="file-hint"
          onChange={(event) => pick(event.currentTarget.files)}
        />
        <p id="file-hint" class="hint">
          Up to 100 MB, plain or gzipped.
        </p>
      </div>
      <Select<typeof choice> label="Format" value={choice} options={{ named, ...FORMATS }} onChange={setChoice} />
      <details class="options">
        <summary>
          Settings <span class="hint">{describeSettings(settings)}</span>
        </summary>
        <Settings value={settings} onChange={setSettings} />
      </details>
      <Check label="Keep the upload, to run it again" checked={keep} onChange={setKeep} />
      <button class="primary wide" type="submit" disabled={sending !== undefined}>
        Upload
      </button>
      {sending && (
        <div class="spread">
          <progress aria-label="Uploading" />
          <button type="button" onClick={() => sending.abort()}>
            Stop
          </button>
        </div>
      )}
      <Problem error={error} />
    </form>
  );
}
