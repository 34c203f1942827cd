import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface SelectProps<T> {
  label: string;
  value: T;
  /** What each value is called. */
  options: Partial<Record<T & string, string>>;
  hint?: ComponentChildren;
  onChange(value: T): void;
}

export function Select<T extends string>({ label, value, options, hint, onChange }: SelectProps<T>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={(event) => onChange(event.currentTarget.value as T)}
      >
        {Object.entries<string | undefined>(options).map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
      {hint && (
        <p id={`${id}-hint`} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Check(props: { label: string; checked: boolean; onChange(checked: boolean): void }): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function KeyField({ value, onChange }: { value: string; onChange(typed: string): void }): VNode {
  return (
    <div class="field">
      <label for="key">API key</label>
      <input
        id="key"
        type="password"
        autocomplete="off"
        aria-describedby="key-hint"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <p id="key-hint" class="hint">
        <code>npm start</code> prints it each time it starts, from <code>.dev.vars</code>. It stays in this tab.
      </p>
    </div>
  );
}

interface TabsProps<T extends string> {
  label: string;
  names: Record<T, string>;
  value: T;
  /** The id of the one panel, which shows what is chosen. */
  panel: string;
  onChange(value: T): void;
}

/** ARIA's tabs pattern. */
export function Tabs<T extends string>({ label, names, value, panel, onChange }: TabsProps<T>): VNode {
  const tabs = Object.keys(names) as T[];
  function onKeyDown(event: KeyboardEvent): void {
    const i = tabs.indexOf(value);
    const index = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const tab = tabs.at(index) as T;
    onChange(tab);
    document.getElementById(`${tab}-tab`)?.focus();
  }
  return (
    <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`${tab}-tab`}
          aria-controls={panel}
          aria-selected={tab === value}
          tabIndex={tab === value ? 0 : -1}
          onClick={() => onChange(tab)}
        >
          {names[tab]}
        </button>
      ))}
    </div>
  );
}

/** A table that scrolls sideways by itself, by keyboard too, and so never widens the page. */
export function Table(props: { label: string; columns: string[]; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus
    <section class="table" aria-label={props.label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {props.columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{props.children}</tbody>
      </table>
    </section>
  );
}
