import { memoize } from '../../text/grouping';
import { HOLDINGS_HEADINGS, OTHER_HEADINGS, SUBJECT_IDENTIFIERS, type Subject } from '../../vocabulary/headings';
import { PORTFOLIO_WORDS } from '../../vocabulary/sections';
import { wordsOf } from '../../vocabulary/words';
import { soundsLikeIndustry } from '../fields/industries';

const MAX_HEADING = 140;

/** What a heading says of the list below it. `firm` is the investor's own name, whose words say nothing. */
export function subjectOfHeading(heading: string, investor = ''): Subject | undefined {
  const whole = heading.length > MAX_HEADING ? '' : wordsOf(heading);
  const words = investor ? whole.replace(investor, ' ').trim() : whole;
  // A slogan ("We back exceptional people") mentions things; only a title names them.
  const isTitle = words.split(' ').length <= 6;
  const named = OTHER_HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
  // "Energy & Resources" and "Water Management" are sectors.
  const other =
    named && /resources|management|process|people|events/.test(words) && soundsLikeIndustry(words) ? undefined : named;
  if (PORTFOLIO_WORDS.test(words) || HOLDINGS_HEADINGS.test(words)) {
    const outweighs = other === 'related' || other === 'articles' || /backed by|team$|criteria|approach/.test(words);
    return outweighs && isTitle ? other : 'portfolio';
  }
  return isTitle || /co ?invest|non ?profit/.test(words) ? other : undefined;
}

/** What class names, ids or JSON keys say of a list. */
export const subjectOfIdentifier = memoize((identifier: string): Subject | undefined => {
  const words = wordsOf(identifier, true);
  return words ? SUBJECT_IDENTIFIERS.find(([, pattern]) => pattern.test(words))?.[0] : undefined;
});
