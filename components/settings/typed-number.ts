/** A whole number as people type it ("200,000", "200.000", "200 000"). NaN for anything else. */
export function typedNumber(text: string): number {
  const digits = text.trim().replace(/[\s,.'’](?=\d{3}(?!\d))/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}
