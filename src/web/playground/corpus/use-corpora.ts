import { useEffect, useState } from "preact/hooks";
import { ApiError, type Client, type Corpus } from "../../../client/index.ts";

export type Corpora = Client["corpora"];

const POLL_MS = 1000;
const RETRY_MS = 5000;
const TYPING_PAUSE_MS = 300;

/** For a request that the server answers at once when all is well. */
export const soon = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(15_000) });

export const isUnfinished = ({ status }: Corpus): boolean => status === "queued" || status === "running";

async function listAll(api: Corpora): Promise<Corpus[]> {
  const corpora: Corpus[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.list({ cursor, ...soon() });
    corpora.push(...page.corpora);
    cursor = page.next ?? undefined;
  } while (cursor);
  return corpora;
}

/** A key's corpora, listed again for as long as one is unfinished or the server is away. */
export function useCorpora(api: Corpora | undefined): { corpora?: Corpus[]; error?: Error; refresh(): void } {
  const [state, setState] = useState<{ api?: Corpora; corpora?: Corpus[]; error?: Error }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (!api) return;
    let wanted = true;
    const poll = async (): Promise<void> => {
      const { corpora, error } = await listAll(api).then(
        (corpora) => ({ corpora, error: undefined }),
        (error: Error) => ({ corpora: undefined, error }),
      );
      if (!wanted) return;
      const isRefused = error instanceof ApiError && error.status === 401;
      setState((last) => ({
        api,
        error,
        corpora: corpora ?? (last.api === api && !isRefused ? last.corpora : undefined),
      }));
      if (corpora ? corpora.some(isUnfinished) : !isRefused) timer = setTimeout(poll, corpora ? POLL_MS : RETRY_MS);
    };
    let timer = setTimeout(poll, state.api === api ? 0 : TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [api, round]);
  return { ...(state.api === api && state), refresh: () => setRound((last) => last + 1) };
}
