/** Work that can be interrupted wherever it yields, so that a long list does not hold up the user's page. */
export type Steps<T = void> = Generator<undefined, T>;

const ITEMS_IN_STEP = 100;

/** Like `items.map`, in steps. */
export function* mapInSteps<T, U>(items: readonly T[], map: (item: T, index: number) => U): Steps<U[]> {
  const mapped: U[] = [];
  for (const item of items) {
    if (mapped.push(map(item, mapped.length)) % ITEMS_IN_STEP === 0) yield;
  }
  return mapped;
}

/** Does the work without a break. */
export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Does the work, and waits for `pause` after each step. */
export async function withPauses<T>(steps: Steps<T>, pause: () => Promise<void>): Promise<T> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause();
  }
}
