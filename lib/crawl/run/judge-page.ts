import { addressKind } from '../../discovery/classify/address-kind';
import { positionOf } from '../../discovery/pagination/page-number';
import type { Reading } from '../../model/reading';
import type { QueuedLink, Step } from '../../model/step';
import { getInvestor } from '../../storage/investors';
import { pageKey, samePage } from '../../text/addresses';
import { linkWithinSite, STRONG_LINK } from '../queue/links';
import { isCompanyStep, isSearch } from '../queue/queue';
import type { Crawl } from './crawl';
import { companyKeys, isListing, isOnFront, listingSteps, nameIn, namesOn, seriesOf, setAsideKeys } from './listed';

/** The run's other listing pages. A front page's strip is no page of the portfolio. */
const pagesBeside = ({ queue }: Crawl, step: Step): Step[] =>
  listingSteps(queue.steps).filter((other) => other !== step && isOnFront(other) === isOnFront(step));

/** A page that the list led to is a page of it even if a model sets aside every row there. */
const isSetAsidePage = (step: Step, reading: Reading): boolean =>
  step.kind === 'listing' && reading.kind === 'listing' && setAsideKeys(reading).length > 0;

/** Rows that were set aside count here, since the pages after them may have companies. */
export function addsCompanies(crawl: Crawl, step: Step, reading: Reading): boolean {
  const seen = new Set(
    pagesBeside(crawl, step).flatMap(({ companies = [], setAside = [] }) => [...companies, ...setAside]),
  );
  const keys = [...companyKeys(reading), ...setAsideKeys(reading)];
  if (keys.length > 0) return keys.some((key) => !seen.has(key));
  const followed = new Set(crawl.queue.steps.map(({ company }) => company?.link));
  return reading.companyLinks.some((link) => !followed.has(link));
}

/** Pages past the end may repeat for ever. The first page of another view may repeat too, and still lead to more. */
export function continuesList(crawl: Crawl, step: Step, reading: Reading): boolean {
  if (addsCompanies(crawl, step, reading)) return true;
  const series = seriesOf(step);
  return !step.followsRepeat && pagesBeside(crawl, step).every((other) => seriesOf(other) !== series);
}

/** A few logos on a page that a search passes are not the portfolio when a link promises the whole of it. */
export function isTeaser({ queue }: Crawl, step: QueuedLink & Pick<Step, 'lastResort'>, reading: Reading): boolean {
  if (step.kind !== 'search' || step.lastResort || step.levelsLeft === 0) return false;
  if (addressKind(new URL(reading.url)) === 'listing' || (step.score ?? 0) >= STRONG_LINK) return false;
  return reading.portfolioLinks.some(
    ({ url, score }) =>
      score >= STRONG_LINK &&
      linkWithinSite(reading.url, url) &&
      !samePage(url, reading.url) &&
      (queue.at(url)?.status ?? 'queued') === 'queued',
  );
}

/**
 * Whether a page without companies stands where more of the list should be. It does not if it says that it is empty,
 * is a tab or letter, or follows a page that was not full.
 */
export function lacksExpectedRows(crawl: Crawl, step: Step, reading: Reading): boolean {
  if (isListing(reading) || isSetAsidePage(step, reading) || reading.needsRender || reading.saysEmpty) return false;
  if (reading.kind !== 'listing' || reading.linkCount === 0) return true;
  if (positionOf(new URL(step.url), true).numbers.size === 0) return false;
  const before = pagesBeside(crawl, step).filter((other) => seriesOf(other) === seriesOf(step));
  return new Set(before.map(({ companies = [] }) => companies.length)).size <= 1;
}

/** Past a front page's list, a page that no link calls the portfolio has to have companies of that list, and more. */
export function mayBePortfolio({ queue }: Crawl, step: Step, reading: Reading): boolean {
  const strip = namesOn(queue.steps.filter(isOnFront));
  if (!isSearch(step) || strip.size === 0 || (!step.unlinked && (step.score ?? 0) >= STRONG_LINK)) return true;
  const names = companyKeys(reading).map(nameIn);
  return (names.length > strip.size || reading.nextPages.length > 0) && names.some((name) => strip.has(name));
}

/** Whether a page that lists companies is taken for the portfolio. */
export async function isPortfolio(crawl: Crawl, step: Step, reading: Reading): Promise<boolean> {
  const hasRows = isListing(reading) || isSetAsidePage(step, reading);
  if (isCompanyStep(step) || !hasRows || !mayBePortfolio(crawl, step, reading)) return false;
  return !(await getInvestor(crawl.run.investorId))?.dismissedPages?.includes(pageKey(reading.url));
}
