import "../../element/index.ts";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LabelResult } from "../../../base/types.ts";
import type { SrlView } from "../../element/index.ts";
import { roleMeaning } from "../../meanings.ts";

/** The meaning of each role's name in a result, in the order in which they first occur. */
function glossary({ sentences }: LabelResult): [name: string, meaning: string][] {
  const meanings = new Map<string, string>();
  for (const argument of sentences.flatMap(({ frames }) => frames).flatMap((frame) => frame.arguments)) {
    if (!meanings.has(argument.name)) meanings.set(argument.name, roleMeaning(argument));
  }
  return [...meanings];
}

export function Frames({ result, tree }: { result: LabelResult; tree: boolean }): VNode {
  const view = useRef<SrlView>(null);
  const roles = useMemo(() => glossary(result), [result]);
  useLayoutEffect(() => void Object.assign(view.current as SrlView, { result }), [result]);
  return (
    <>
      <srl-view ref={view} tree={tree} />
      {roles.length > 0 && (
        <section class="glossary" aria-labelledby="glossary">
          <h2 id="glossary">What the roles mean</h2>
          <dl>
            {roles.map(([name, meaning]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
          <p class="hint">Each percentage is the model's confidence. Press a span to learn more of it.</p>
        </section>
      )}
    </>
  );
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "srl-view": { ref: { current: SrlView | null }; tree: boolean };
    }
  }
}
