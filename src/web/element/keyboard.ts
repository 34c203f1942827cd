const chipsOf = (parent: ParentNode): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>(".chip")];

function destination(root: ShadowRoot, chip: HTMLElement, row: Element, key: string): HTMLElement | undefined {
  const chips = chipsOf(row);
  const stops = [...root.querySelectorAll<HTMLElement>('.chip[tabindex="0"]')];
  const frame = stops.findIndex((stop) => row.contains(stop));
  return {
    ArrowLeft: chips[chips.indexOf(chip) - 1],
    ArrowRight: chips[chips.indexOf(chip) + 1],
    Home: chips[0],
    End: chips.at(-1),
    ArrowUp: stops[frame - 1],
    ArrowDown: stops[frame + 1],
  }[key];
}

/** ARIA's toolbar pattern: a frame is one tab stop, and the arrow keys move within and between frames. */
export function enableArrowKeys(root: ShadowRoot): void {
  root.addEventListener("focusin", ({ target }) => {
    const row = (target as Element).closest(".row");
    for (const chip of row ? chipsOf(row) : []) chip.tabIndex = chip === target ? 0 : -1;
  });
  root.addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
    const chip = event.target as HTMLElement;
    const row = chip.closest(".row");
    const next = row && !(altKey || ctrlKey || metaKey) && destination(root, chip, row, key);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
}
