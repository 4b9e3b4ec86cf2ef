import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Step } from '../../model/step';
import { LIKELY_LINK, PROMISING_LINK, STRONG_LINK } from '../queue/links';
import { isSecondLook } from '../queue/queue';
import type { Crawl } from './crawl';
import { continuesList, isTeaser, mayBePortfolio } from './judge-page';
import { companyKeys, countOn, isListing, isOnFront, listingSteps, repeatsPage, seriesOf } from './listed';
import { firstLookAt } from './second-look';
import type { ReadPage } from './store-page';

/** A portfolio page with scripts and no more companies than this may get the rest from them. */
const FEW = 4;
/** A fetched and a drawn copy of a page stand for each other only if one shows this share of the other's companies. */
export const SAME_VIEW = 0.9;

const hasScripts = ({ payload }: ReadPage): boolean =>
  typeof payload !== 'string' && /<script[^>]*\ssrc=|\bfetch\(|\.innerHTML\b/i.test(new TextDecoder().decode(payload));

/** Whether the first page of a search has so few links that a script must draw its menu. */
function lacksMenu({ run }: Crawl, step: Step, page: ReadPage): boolean {
  const { linkCount, portfolioLinks } = page.reading;
  const leadsOn = portfolioLinks.some(({ score }) => score >= STRONG_LINK);
  return (
    step.isStart === true &&
    run.tabId === undefined &&
    linkCount <= FEW &&
    !leadsOn &&
    !isListing(page.reading) &&
    hasScripts(page)
  );
}

/** Whether the page that a search took for the portfolio has so little that its scripts must have the rest. */
function looksUnfilled({ queue }: Crawl, step: Step, page: ReadPage): boolean {
  const { reading } = page;
  if (reading.parts?.length && !isListing(reading) && !step.isPart) return false;
  if (step.kind !== 'search' || isFrontPage(reading.url) || reading.embeds.length + reading.nextPages.length > 0)
    return false;
  const found = companyKeys(reading).length + reading.companyLinks.length;
  const isExpected = reading.kind === 'listing' || (!step.isStart && (step.score ?? 0) >= LIKELY_LINK);
  const isFew = found <= FEW || found < countOn(queue.steps.filter(isOnFront));
  return isExpected && isFew && hasScripts(page);
}

/** Whether the server gave the first page again, so that a script must turn to the one that the address asks for. */
function isTurnedByScript({ queue }: Crawl, step: Step, page: ReadPage): boolean {
  const [first, ...later] = listingSteps(queue.steps).filter((other) => seriesOf(other) === seriesOf(step));
  return (
    first !== undefined &&
    later.every(({ render }) => render) &&
    repeatsPage(first, step.url, companyKeys(page.reading)) &&
    hasScripts(page)
  );
}

/** Windows are costly, so one is opened only for a page that is likely to be wanted and to add something. */
export function needsWindow(crawl: Crawl, step: Step, page: ReadPage): boolean {
  const { reading } = page;
  if (reading.kind === 'blocked' || step.kind === 'company-site' || step.isPdf) return false;
  if (step.kind === 'company') return reading.needsRender === 'shell';
  if (isSecondLook(step)) {
    const first = firstLookAt(crawl, step.url);
    const shown = first?.kind === 'reveal' ? countOn([first]) : 0;
    return first ? companyKeys(reading).length < SAME_VIEW * shown : reading.needsRender === 'more';
  }
  if (!mayBePortfolio(crawl, step, reading)) return false;
  if (isTurnedByScript(crawl, step, page)) return true;
  if (!reading.needsRender) return looksUnfilled(crawl, step, page) || lacksMenu(crawl, step, page);
  if (isListing(reading)) return !isTeaser(crawl, step, reading) && continuesList(crawl, step, reading);
  if (reading.needsRender === 'more' && reading.kind !== 'listing') return false;
  return step.kind !== 'search' || step.levelsLeft === undefined || (step.score ?? 0) >= STRONG_LINK;
}

/**
 * A script may add rows and leave no sign of that in the markup. A frame costs the user nothing, so the portfolio that
 * a search has found is drawn in one, and so is a shell that may be the portfolio.
 */
export function isWorthAFrame(crawl: Crawl, step: Step, page: ReadPage): boolean {
  const { reading } = page;
  if (step.kind !== 'search' || !hasScripts(page)) return false;
  if (isListing(reading) && mayBePortfolio(crawl, step, reading) && !isTeaser(crawl, step, reading)) return true;
  return reading.needsRender === 'shell' && (step.score ?? 0) >= PROMISING_LINK && !isFrontPage(reading.url);
}
