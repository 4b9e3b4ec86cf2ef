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
