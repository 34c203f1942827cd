/** An element that the page's HTML is known to have. */
export const byId = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Shows what went wrong, or with no error hides the box. */
export function showProblem(box: HTMLElement, error?: unknown): void {
  box.hidden = error === undefined;
  box.textContent = error instanceof Error ? error.message : String(error ?? "");
}

/** Keeps a key field's value for as long as the tab lives, so that both pages have it. */
export function rememberKey(field: HTMLInputElement): void {
  try {
    field.value ||= sessionStorage.getItem("key") ?? "";
    field.addEventListener("input", () => sessionStorage.setItem("key", field.value));
  } catch {
    // Where storage is blocked the key is typed again.
  }
}

export const count = (n: number, noun: string, plural = `${noun}s`): string =>
  `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;

export const fileSize = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
