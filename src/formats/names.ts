// Apart from tables.ts, whose parser needs Node's Buffer, so that a Worker can use it.
const folded = (name: string): string => name.trim().normalize().toLowerCase();

/** The name that is `wanted`, or else the first that differs from it only by letter case or spaces around it. */
export const findName = (names: readonly string[], wanted: string): string | undefined =>
  names.includes(wanted) ? wanted : names.find((name) => folded(name) === folded(wanted));
