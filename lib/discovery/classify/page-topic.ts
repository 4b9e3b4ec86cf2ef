import type { Page } from '../../page/tree';
import { siteLabel } from '../../text/hosts';
import { squash } from '../../text/normalise';
import type { Section } from '../../vocabulary/sections';
import { wordsOf } from '../../vocabulary/words';
import { sectionAt } from './address-kind';
import { metadataOf } from './metadata';
import { bareSection, sectionOf } from './sections';

export type PageTopic = 'portfolio' | 'company' | 'team' | 'news' | 'contact' | 'careers' | 'home' | 'other';

/** The section that the title or the main heading names. The firm's own name ("Larkspur Investments") names none. */
function statedSection(page: Page): Section | undefined {
  const { titleParts, heading } = metadataOf(page);
  const label = squash(siteLabel(page.url.hostname));
  const isFirm = (text: string): boolean =>
    squash(text) === label ||
    (text.includes(' ') && squash(text).startsWith(label.slice(0, 6)) && !/portfolio/i.test(text));
  const labels = [...titleParts, heading].filter((text) => !isFirm(text)).map((text) => wordsOf(text));
  // "Great people, bold ideas" is a slogan, not the team page.
  const isPlain = (words: string): boolean => sectionOf(words) === 'portfolio' || words.split(' ').length <= 3;
  return labels.map(bareSection).find(Boolean) ?? labels.filter(isPlain).map(sectionOf).find(Boolean);
}

/**
 * What the page is about, going by its address, title and main heading alone. A slug under the portfolio's folder is
 * taken for a company, though it may be a filter, and a home page may hold the portfolio: the lists on it decide.
 */
export function pageTopic(page: Page): PageTopic {
  const byAddress = sectionAt(page.url);
  if (byAddress === 'company' || byAddress === 'portfolio') return byAddress;
  const stated = statedSection(page);
  const { heading, titleParts } = metadataOf(page);
  const isPlainlyPortfolio = [heading, titleParts[0] ?? ''].some((text) => bareSection(wordsOf(text)) === 'portfolio');
  if (stated === 'portfolio' && isPlainlyPortfolio && byAddress !== 'news') return stated;
  const section = byAddress === 'home' && page.url.search ? (stated ?? byAddress) : (byAddress ?? stated);
  return section === undefined || section === 'chore' ? 'other' : section;
}
