import { useLayoutEffect, useState } from "preact/hooks";

/** Takes files that are dropped anywhere on the page, which the browser would open in its place. True while one hovers. */
export function useDrop(onFiles: (files: FileList) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") onFiles(event.dataTransfer.files);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFiles]);
  return hovering;
}
