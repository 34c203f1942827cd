import { byId } from "./page.ts";

/** ARIA's tabs pattern. `onChange` runs after another panel is shown. */
export function enableTabs(list: HTMLElement, onChange: () => void): void {
  const tabs = [...list.querySelectorAll("button")];
  for (const [i, tab] of tabs.entries()) {
    tab.onclick = () => {
      for (const other of tabs) {
        other.ariaSelected = String(other === tab);
        other.tabIndex = other === tab ? 0 : -1;
        byId(other.getAttribute("aria-controls") as string).hidden = other !== tab;
      }
      onChange();
    };
    tab.onkeydown = (event) => {
      const index = { ArrowLeft: i - 1, ArrowRight: (i + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (index === undefined) return;
      event.preventDefault();
      tabs.at(index)?.focus();
      tabs.at(index)?.click();
    };
  }
}

export function enableCopying(button: HTMLElement, source: HTMLElement): void {
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(source.textContent ?? "");
      button.textContent = "Copied";
    } catch {
      // The clipboard is closed to pages served over plain HTTP.
      getSelection()?.selectAllChildren(source);
      button.textContent = "Selected";
    }
    setTimeout(() => button.replaceChildren("Copy"), 1500);
  };
}
