import { positionOf } from '../../discovery/pagination/page-number';
import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import { pageKey } from '../../text/addresses';
import { shareOf } from '../../text/grouping';
import { nameKey } from '../../text/names';
import { isTitle } from '../../trust/history/observations';
import { SURE_LINK } from '../queue/links';
import { isSecondLook } from '../queue/queue';

/** A company key: the name's key, a space and the website. It is enough to see whether a page adds a company. */
const keyOf = (name = '', website = ''): string => `${nameKey(name)} ${website}`;

const keysOf = (findings: Reading['findings']): string[] =>
  findings
    .filter((finding) => !isTitle(finding))
    .map(({ values: { name, website } }) => keyOf(name?.value, website?.value));

export const companyKeys = ({ findings }: Reading): string[] => keysOf(findings);

export const setAsideKeys = ({ ai }: Reading): string[] => keysOf(ai?.setAside ?? []);

/** A page's companies once this reading of it has come in. What a model corrected or set aside no longer counts. */
export function companiesAfter({ companies = [] }: Step, reading: Reading): string[] {
  const { corrected = [] } = reading.ai ?? {};
  const misread = new Set([...setAsideKeys(reading), ...corrected.map(({ name, website }) => keyOf(name, website))]);
  return [...new Set([...companies.filter((key) => !misread.has(key)), ...companyKeys(reading)])];
}

export const nameIn = (companyKey: string): string => companyKey.slice(0, companyKey.lastIndexOf(' '));

export const namesOn = (steps: Step[]): Set<string> =>
  new Set(steps.flatMap(({ companies = [] }) => companies.map(nameIn)));

/** Namesakes on one page are several companies. One name with and without a website, on two pages, is one. */
export function countOn(steps: Step[]): number {
  const keys = [...new Set(steps.flatMap(({ companies = [] }) => companies))];
  const linked = new Set(keys.filter((key) => !key.endsWith(' ')).map(nameIn));
  return keys.filter((key) => !key.endsWith(' ') || !linked.has(nameIn(key))).length;
}

/** Whether a page shows a portfolio, or at least links to the pages of its companies. */
export function isListing(reading: Reading): boolean {
  return reading.kind === 'listing' && (reading.companyLinks.length > 0 || !reading.findings.every(isTitle));
}

/** Equal for the numbered pages of one listing. */
export function seriesOf({ url }: Pick<Step, 'url'>): string {
  const address = new URL(url);
  const { stem, filters } = positionOf(address, true);
  return pageKey(`${address.origin}${stem}?${new URLSearchParams([...filters])}`);
}

/** Whether a later page, numbered in its query, gave just what the first did: the server may not read the number. */
export function repeatsPage(first: Step, url: string, companies: string[] = []): boolean {
  const isLater = [...positionOf(new URL(url)).numbers].some(([name, number]) => name !== '/' && number > 1);
  return (
    isLater &&
    url !== first.url &&
    seriesOf(first) === seriesOf({ url }) &&
    companies.length === first.companies?.length &&
    companies.every((key) => first.companies?.includes(key))
  );
}

export const isOnFront = ({ entry }: Pick<Step, 'entry'>): boolean => entry !== undefined && isFrontPage(entry);

export const listingSteps = (steps: Step[]): Step[] => steps.filter((step) => step.companies && !isSecondLook(step));

/** The pages on which a run found companies. A front page's own list of them is called its strip. */
export interface Portfolio {
  /** Those that count as the portfolio. */
  pages: Step[];
  /** The front page, where its strip turned out to be a sample of the portfolio, or another list. */
  teasers: Step[];
  /** The portfolio page has some of the strip's companies, but at most half and fewer in all, so it is not whole. */
  fallsShortOfStrip: boolean;
}

/** A front page's list is the portfolio until a page of its own turns up. */
export function portfolioOf(steps: Step[]): Portfolio {
  const all = listingSteps(steps);
  const [front, own] = [all.filter(isOnFront), all.filter((step) => !isOnFront(step))];
  const strip = namesOn(front);
  const list = strip.size > 0 ? namesOn(own) : new Set();
  if (list.size === 0) return { pages: all, teasers: [], fallsShortOfStrip: false };
  const shared = shareOf([...strip], (name) => list.has(name));
  // A page that shares nothing with the strip is a second list if it is far shorter, or behind a link such as "Alumni".
  const isLinkedAsPortfolio = own.some(({ score = 0, isPart }) => score >= SURE_LINK || isPart);
  const isThePortfolio = shared > 0 || (isLinkedAsPortfolio && list.size >= strip.size / 2);
  const fallsShortOfStrip = shared > 0 && shared <= 0.5 && list.size < strip.size;
  return isThePortfolio && !fallsShortOfStrip
    ? { pages: own, teasers: front, fallsShortOfStrip }
    : { pages: all, teasers: [], fallsShortOfStrip };
}
