import { memoize } from '../../text/memoize';
import {
  HOLDINGS_HEADINGS,
  NOT_HOLDINGS,
  OTHER_HEADINGS,
  SUBJECT_IDENTIFIERS,
  type Subject,
} from '../../vocabulary/headings';
import { PORTFOLIO_WORDS } from '../../vocabulary/sections';
import { wordsOf } from '../../vocabulary/words';
import { soundsLikeIndustry } from '../fields/industries';

const MAX_HEADING = 140;

/** What a heading says of the list below it. `investor` is the investor's own name, whose words say nothing. */
export function subjectOfHeading(heading: string, investor = ''): Subject | undefined {
  const whole = heading.length > MAX_HEADING ? '' : wordsOf(heading);
  const words = investor ? whole.replace(investor, ' ').trim() : whole;
  if (NOT_HOLDINGS.test(words)) return 'other organisations';
  // A slogan ("We back exceptional people") mentions things; only a title names them.
  const isTitle = words.split(' ').length <= 6;
  const named = OTHER_HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
  // "Water Management" and "Customers & Mobility" are sectors, and "Management buyouts" are deals.
  const mayBeSector = named && (/resources|management|process|people|events/.test(words) || /&| and /.test(heading));
  const other = mayBeSector && (soundsLikeIndustry(words) || words.includes(' buy')) ? undefined : named;
  if (PORTFOLIO_WORDS.test(words) || HOLDINGS_HEADINGS.test(words)) {
    const outweighs =
      other === 'related' ||
      other === 'articles' ||
      /^(?:we a?re |proudly )?backed by|team$|criteria|approach/.test(words);
    return outweighs && isTitle ? other : 'portfolio';
  }
  return isTitle ? other : undefined;
}

/** What class names, ids or JSON keys say of a list. */
export const subjectOfIdentifier = memoize((identifier: string): Subject | undefined => {
  const words = wordsOf(identifier, true);
  return words ? SUBJECT_IDENTIFIERS.find(([, pattern]) => pattern.test(words))?.[0] : undefined;
});
