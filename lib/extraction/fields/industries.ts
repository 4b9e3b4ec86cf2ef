import { mapDefined } from '../../text/grouping';
import { memoize } from '../../text/memoize';
import { INDUSTRY } from '../../vocabulary/industries';
import { wordsOf } from '../../vocabulary/words';

/** Whether a short text names a line of business. Pages coin their own too, so this can only speak for a column. */
export const soundsLikeIndustry = memoize((text: string): boolean => {
  const words = wordsOf(text);
  return INDUSTRY.test(words) || `${words} `.includes('tech ');
});

/** The tags of a cell. "Food & Beverage" and "AI/ML" stay whole. */
export const splitIndustries = (text: string): string[] =>
  mapDefined(text.split(/[,;|•·#]|\s\/\s/), (part) => part.trim() || undefined);

/** Whether a text is nothing but words for industries: "Digital Health" is, "Cora Health" is not. */
export const isOnlyIndustry = memoize(
  (text: string): boolean =>
    text.length <= 50 &&
    wordsOf(text)
      .split(' ')
      .every((word) => word === 'and' || soundsLikeIndustry(word)),
);
