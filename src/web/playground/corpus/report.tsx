import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { save } from "../common/files.ts";

export interface Report {
  title: string;
  fileName: string;
  html: string;
}

/**
 * What a stored report, of any release, needs in order to work in a frame. Its links would resolve against this page
 * without the base, and keys that are pressed in it never reach the dialog.
 */
const FRAMING = `<base href="about:srcdoc"><script>
addEventListener("keydown", ({ key }) => key === "Escape" && parent.postMessage("close", "*"));
</script>`;

/**
 * The report needs the key, so no link can open it. Its frame is sandboxed, and cannot reach this page's key.
 * Each report gets a new frame, made once its dialog is open: one that loads while hidden may never be painted.
 */
export function ReportDialog({ report, onClose }: { report: Report; onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const frame = Object.assign(document.createElement("iframe"), {
      title: `Report on ${report.title}`,
      sandbox: "allow-scripts",
      srcdoc: report.html.replace("<head>", `<head>${FRAMING}`),
    });
    const onMessage = ({ source, data }: MessageEvent): void => {
      if (source === frame.contentWindow && data === "close") element.close();
    };
    addEventListener("message", onMessage);
    element.showModal();
    element.append(frame);
    return () => {
      removeEventListener("message", onMessage);
      frame.remove();
    };
  }, [report]);
  return (
    <dialog ref={dialog} aria-labelledby="report-title" onClose={onClose}>
      <form method="dialog" class="bar">
        <h2 id="report-title">{report.title}</h2>
        <div class="actions">
          <button type="button" onClick={() => save(new Blob([report.html], { type: "text/html" }), report.fileName)}>
            Download
          </button>
          <button type="submit">Close</button>
        </div>
      </form>
    </dialog>
  );
}
