import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { CorpusSettings } from "../../../client/index.ts";
import type { SETTING_CHOICES } from "../../../induction/settings.ts";
import { Check, Select } from "../common/controls.tsx";

type Choices = typeof SETTING_CHOICES;

/** The first of each is the default. */
const CHOICES = {
  clustering: {
    label: "Merging",
    options: { lp: "By linear program", agglomerative: "Agglomerative", none: "None: a role for each position" },
  },
  vectors: {
    label: "Arguments are compared by",
    options: { arg2vec: "arg2vec vectors", word2vec: "word2vec vectors", words: "Their head words" },
  },
  seeds: {
    label: "Positions",
    options: { deep: "Deep: passives are undone", surface: "As they are written" },
  },
} satisfies { [Name in keyof Choices]: { label: string; options: Record<Choices[Name][number], string> } };

const GUIDES = { none: "None", english: "The bundled English one", own: "My own cue words" };
const FIRST_CUES = "time: when, now, day, year\nplace: where, here, there, town";

/** The settings that were given, in few words. */
export function describeSettings({ guide, coupling, identify, ...named }: CorpusSettings): string {
  const parts = Object.entries(named).map(([name, value]) => `${name} ${value}`);
  return [
    guide && (guide === "english" ? "English guide" : "own guide"),
    ...parts,
    coupling === false && "no coupling",
    identify && "identify",
  ]
    .filter(Boolean)
    .join(", ");
}

interface Props {
  value: CorpusSettings;
  onChange(value: CorpusSettings): void;
}

function Guide({ value: { guide }, onChange }: Props): VNode {
  const id = useId();
  const kind = guide === undefined ? "none" : guide === "english" ? guide : "own";
  return (
    <>
      <Select<keyof typeof GUIDES>
        label="Guide"
        options={GUIDES}
        value={kind}
        hint="A few cue words for a role gather its arguments, and name it."
        onChange={(kind) => onChange({ guide: { none: undefined, english: "english", own: FIRST_CUES }[kind] })}
      />
      {kind === "own" && (
        <div class="field">
          <label for={id}>Cue words, a role a line</label>
          <textarea
            id={id}
            rows={4}
            required
            spellcheck={false}
            value={typeof guide === "string" ? guide : JSON.stringify(guide)}
            onInput={(event) => onChange({ guide: event.currentTarget.value })}
          />
        </div>
      )}
    </>
  );
}

/** A setting at its default is left out, so that only what was chosen is sent and listed. */
export function Settings({ value, onChange }: Props): VNode {
  const id = useId();
  const set = (changes: CorpusSettings): void => onChange(JSON.parse(JSON.stringify({ ...value, ...changes })));
  return (
    <div class="fields">
      <Guide value={value} onChange={set} />
      <div class="field">
        <label for={id}>Threshold</label>
        <input
          id={id}
          type="number"
          min="0"
          max="2"
          step="any"
          placeholder="default"
          aria-describedby={`${id}-hint`}
          defaultValue={value.threshold}
          onInput={({ currentTarget: input }) => set({ threshold: input.value ? input.valueAsNumber : undefined })}
        />
        <p id={`${id}-hint`} class="hint">
          From 0 to 2. A larger one gives fewer and broader roles.
        </p>
      </div>
      {Object.entries(CHOICES).map(([name, { label, options }]) => {
        const [usual] = Object.keys(options);
        return (
          <Select<string>
            key={name}
            label={label}
            options={options}
            value={value[name as keyof typeof CHOICES] ?? usual}
            onChange={(choice) => set({ [name]: choice === usual ? undefined : choice })}
          />
        );
      })}
      <Check
        label="Let rare verbs borrow from the others"
        checked={value.coupling !== false}
        onChange={(checked) => set({ coupling: checked ? undefined : false })}
      />
      <Check
        label="Ignore the arguments that the file marks"
        checked={value.identify === true}
        onChange={(checked) => set({ identify: checked || undefined })}
      />
    </div>
  );
}
