import { isFrontPage } from '../discovery/portfolio/front-page';
import type { Investor } from '../model/investor';
import type { Sighting } from '../model/sighting';
import type { StoredRecord } from '../model/stored-record';
import { shareOf } from '../text/grouping';
import { sameSite } from '../text/hosts';
import { investorSiteOf } from '../text/sites';
import { listingsOf, withdraw } from '../trust/history/removal';
import { sourceOf } from '../trust/identity/sightings';
import { hasNewChoice, predatesChoice } from './collections';

interface ReadingOfList {
  startedAt: number;
  entryUrls: string[];
  teaserUrls: string[];
  isWhole: boolean;
}

/** A front page's rows go once the portfolio has been read on a page of its own: in this run, or after a partial one. */
function isOfTeaser({ baselines = [] }: Investor, { entryUrls, teaserUrls, isWhole }: ReadingOfList) {
  const teasers = teaserUrls.map(sourceOf);
  const kept = [...entryUrls.map(sourceOf), ...baselines.map(({ entry }) => entry)];
  return ({ role, entry = '', source, url }: Sighting): boolean => {
    if (role !== 'listing') return false;
    if (teasers.includes(entry)) return true;
    return (
      isWhole &&
      entry === source &&
      !kept.includes(entry) &&
      isFrontPage(url) &&
      entryUrls.some((own) => sameSite(own, url))
    );
  };
}

/**
 * After a correction, all earlier rows of the site go, whichever page they came from. A partial run lets them stay if
 * its own companies were mostly known: the list was right then, and it has not reached the rest.
 */
function isCorrected(
  investor: Investor,
  storedRecords: StoredRecord[],
  { startedAt, entryUrls, isWhole }: ReadingOfList,
) {
  if (!hasNewChoice(investor) || entryUrls.length === 0) return () => false;
  const seen = storedRecords.filter((stored) => listingsOf(stored).some(({ collectedAt }) => collectedAt >= startedAt));
  const wasRight = shareOf(seen, ({ firstSeenAt }) => firstSeenAt < (investor.choiceAt ?? 0)) > 0.5;
  const otherSites = investor.sites.filter((site) => !entryUrls.some((url) => investorSiteOf(url) === site));
  return (old: Sighting): boolean =>
    (isWhole || !wasRight) &&
    !old.goneAt &&
    predatesChoice(investor, old) &&
    !otherSites.includes(investorSiteOf(old.url));
}

/** Takes back the rows that a collection has shown to be no companies. They were never removed, so no change results. */
export function withoutWrongRows(
  storedRecords: StoredRecord[],
  investor: Investor,
  list: ReadingOfList,
): StoredRecord[] {
  const tests = [isOfTeaser(investor, list), isCorrected(investor, storedRecords, list)];
  return storedRecords.map((stored) => withdraw(stored, (sighting) => tests.some((isWrong) => isWrong(sighting))));
}
