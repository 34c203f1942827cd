/** A value that is made when it is first asked for. A pattern with a Unicode class costs a cold start up to a millisecond. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
