const digits = (lane: number): string => (lane >>> 0).toString(36).padStart(7, '0');

/** A short, stable name for some text: two lanes of FNV-style hashing. Stored ids depend on it, so it never changes. */
export function fingerprint(...parts: string[]): string {
  const text = parts.join('\n');
  let low = 0x811c9dc5;
  let high = text.length;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return digits(low) + digits(high);
}
