const MAX_REMEMBERED = 4000;

/** A pure function of a text, with its recent answers kept: pages repeat their classes, labels and tags on every card. */
export function remembering<T>(answer: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    const kept = known.get(text);
    if (kept !== undefined || known.has(text)) return kept as T;
    if (known.size >= MAX_REMEMBERED) known.clear();
    const fresh = answer(text);
    known.set(text, fresh);
    return fresh;
  };
}
