import { memoize } from '../../text/memoize';
import {
  ABOUT_THE_FIRM,
  COMPANIES_LABELS,
  NEAR_PORTFOLIO,
  OTHER_SECTIONS,
  PORTFOLIO_WORDS,
  SECTION_FILLER,
  type Section,
} from '../../vocabulary/sections';

const MAX_LABEL_WORDS = 6;

const withoutFiller = (words: string): string =>
  words
    .split(' ')
    .filter((word) => !SECTION_FILLER.has(word) && !/^\d+$/.test(word))
    .join(' ');

/** The section that a link's text, a heading or a part of an address names. Takes `wordsOf` text; sentences name none. */
export const sectionOf = memoize((words: string): Section | undefined => {
  if (words === '' || words.length > 60 || words.split(' ').length > MAX_LABEL_WORDS) return undefined;
  // The last of two words is what they name: a "media portfolio" is no newsroom.
  if (/^\S+ (?:portfolio|investments)$/.test(words) && !ABOUT_THE_FIRM.test(words)) return 'portfolio';
  const other = OTHER_SECTIONS.find(([, pattern]) => pattern.test(words));
  if (other) return other[0];
  const isPortfolio = PORTFOLIO_WORDS.test(words)
    ? !ABOUT_THE_FIRM.test(words)
    : COMPANIES_LABELS.has(withoutFiller(words));
  return isPortfolio ? 'portfolio' : undefined;
});

/** Like `sectionOf`, for words that may be a name: "news" is a section, "news break" is not. */
export function bareSection(words: string): Section | undefined {
  const section = sectionOf(words);
  if (!section) return undefined;
  const gist = withoutFiller(words);
  return COMPANIES_LABELS.has(gist) || gist.split(' ').every(sectionOf) ? section : undefined;
}

/** From 0 to 1: how strongly the words promise the portfolio. */
export function portfolioScore(words: string): number {
  const section = sectionOf(words);
  if (section === undefined) return words.length <= 40 && NEAR_PORTFOLIO.test(words) ? 0.3 : 0;
  if (section !== 'portfolio') return 0;
  if (!bareSection(words)) return 0.7;
  return PORTFOLIO_WORDS.test(words) ? 1 : withoutFiller(words) === 'companies' ? 0.9 : 0.75;
}
