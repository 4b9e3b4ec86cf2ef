/** The items under each of their keys. */
export function groupBy<T, K = string>(items: Iterable<T>, keysOf: (item: T) => Iterable<K>): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (!group) groups.set(key, [item]);
      else if (group.at(-1) !== item) group.push(item);
    }
  }
  return groups;
}

/** Orders text the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

/** The share of the items that pass the test; 0 of none. */
export const shareOf = <T>(items: T[], test: (item: T) => boolean): number =>
  items.filter(test).length / (items.length || 1);

const MAX_MEMOIZED = 4000;

/** A pure function of a text, with its recent answers kept: pages repeat their classes, labels and tags on every card. */
export function memoize<T>(answer: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const kept = known.get(text);
    if (kept !== undefined || known.has(text)) return kept as T;
    if (known.size >= MAX_MEMOIZED) known.clear();
    const fresh = answer(text);
    known.set(text, fresh);
    return fresh;
  };
}
