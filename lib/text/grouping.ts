/** The items under each of their keys. */
export function groupBy<T, K = string>(items: Iterable<T>, keysOf: (item: T) => Iterable<K>): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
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

/** How many of the items pass the test. */
export function countWhere<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  let count = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index] as T, index)) count++;
  return count;
}

/** How many of the items have each key. */
export function countBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, number> {
  const counts = new Map<K, number>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

/** At most `size` of the items, evenly spread. */
export function evenSample<T>(items: T[], size: number): T[] {
  const step = Math.ceil(items.length / size);
  return step > 1 ? items.filter((_, index) => index % step === 0) : items;
}

/** The share of the items that pass the test; 0 of none. */
export const shareOf = <T>(items: T[], test: (item: T) => boolean): number =>
  countWhere(items, test) / (items.length || 1);

/** What `map` gives for each item, where it gives anything. V8 runs this several times as fast as `flatMap`. */
export function mapDefined<T, U>(items: readonly T[], map: (item: T, index: number) => U | undefined): U[] {
  const found: U[] = [];
  for (let index = 0; index < items.length; index++) {
    const value = map(items[index] as T, index);
    if (value !== undefined) found.push(value);
  }
  return found;
}
