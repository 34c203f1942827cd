// What lasts as long as the tab, across its pages. Where storage is blocked or full, it is typed again.

import { useState } from "preact/hooks";

export function recall(name: string): string {
  try {
    return sessionStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, value: string): void {
  try {
    sessionStorage.setItem(name, value);
  } catch {}
}

/** The API key. It may be pasted with the rest of the line that `npm start` prints. */
export function useKey(): [key: string, setKey: (typed: string) => void] {
  const [key, setKey] = useState(() => recall("key"));
  return [
    key,
    (typed) => {
      const bare = typed.replace(/^.*SRL_KEY=/, "").trim();
      remember("key", bare);
      setKey(bare);
    },
  ];
}
