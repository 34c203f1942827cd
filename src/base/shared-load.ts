/** How long a caller waits for a load that another began, before it takes that one for killed. */
const PATIENCE_MS = 5000;

/**
 * Loads a thing once for all callers. A load that fails is forgotten. So is one that never ends, as when a Worker's
 * request is ended in the middle of it.
 */
export function sharedLoad<T extends object>(): (load: () => Promise<T>) => Promise<T> {
  let loaded: T | undefined;
  let loading: Promise<T> | undefined;
  return async (load) => {
    while (!loaded && loading) {
      const awaited: Promise<T> = loading;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const lateness = new Promise((resolve) => {
        timer = setTimeout(resolve, PATIENCE_MS);
      });
      await Promise.race([awaited, lateness]).finally(() => clearTimeout(timer));
      if (loading === awaited) loading = undefined;
    }
    if (loaded) return loaded;
    const own = load().then((value) => {
      loaded ??= value;
      return loaded;
    });
    loading = own;
    return own.finally(() => {
      if (loading === own) loading = undefined;
    });
  };
}
