type Child = Node | string | false | undefined;

/** Makes an element. Strings become text nodes, so they are never read as markup. */
export function create<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  children: Child | Child[] = [],
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of [children].flat()) if (child) element.append(child);
  return element;
}
