/**
 * `items.map(make)`, for lists that the labeler reads for every sentence. V8 gives `map`'s result another hidden class
 * once the caller has been optimised, and all the code that reads the list is then compiled a second time.
 */
export function mapPacked<T, U>(items: readonly T[], make: (item: T, index: number) => U): U[] {
  // An empty literal starts as a list of integers. All callers share its one history, and a change in that does the same.
  const made = [undefined as U];
  made.pop();
  for (let i = 0; i < items.length; i++) made.push(make(items[i], i));
  return made;
}
