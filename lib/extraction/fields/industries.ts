import { INDUSTRY } from '../../vocabulary/industries';
import { wordsOf } from '../../vocabulary/words';

/** Whether a short text names a line of business. Pages coin their own too, so this can only speak for a column. */
export function soundsLikeIndustry(text: string): boolean {
  const words = wordsOf(text);
  return INDUSTRY.test(words) || /tech\b/.test(words);
}

/** The industries of a cell. "Food & Beverage" and "AI/ML" stay whole. */
export function splitIndustries(text: string): string[] {
  return text
    .split(/\s*[,;|•·#]\s*|\s\/\s/)
    .map((part) => part.trim())
    .filter(
      (part) => part.length > 1 && part.length <= 60 && !/ \p{Ll}+ .*\p{Ll}{3}\.$/u.test(part) && /\p{L}/u.test(part),
    );
}

/** Whether a text is nothing but words for industries: "Digital Health" is, "Cora Health" is not. */
export const isOnlyIndustry = (text: string): boolean =>
  text.length <= 50 &&
  wordsOf(text)
    .split(' ')
    .every((word) => word === 'and' || soundsLikeIndustry(word));
