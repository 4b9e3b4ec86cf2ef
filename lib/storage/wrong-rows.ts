import { isFrontPage } from '../discovery/portfolio/front-page';
import type { Investor } from '../model/investor';
import type { Sighting } from '../model/sighting';
import type { StoredRecord } from '../model/stored-record';
import { pageKey } from '../text/addresses';
import { shareOf } from '../text/grouping';
import { sameSite } from '../text/hosts';
import { investorSiteOf } from '../text/sites';
import { listingsOf, withdraw } from '../trust/history/removal';
import { sourceOf } from '../trust/identity/sightings';
import { hasNewChoice, predatesChoice } from './collections';
import { db } from './database';
import { ensureInvestor } from './investor-sites';
import { requireInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { storedRecordsOf } from './stored-records';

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

/** "None of these": takes back the rows of the list that begins at this page, and keeps the page from being read again. */
export async function dismissPage(investorId: string, url: string): Promise<void> {
  const investor = await requireInvestor(investorId);
  const page = sourceOf(url);
  const rows = await storedRecordsOf(investor.id);
  const entries = new Set(rows.flatMap(listingsOf).flatMap(({ source, entry }) => (source === page ? entry : [])));
  const isWrong = ({ source, entry }: Sighting) =>
    source === page || entry === page || (entry !== undefined && entries.has(entry));
  const revised = rows.map((stored) => withdraw(stored, isWrong)).filter((stored, index) => stored !== rows[index]);
  await saveRevised(investor.id, revised);
  await db.investors.put({
    ...investor,
    dismissedPages: [...new Set([...(investor.dismissedPages ?? []), pageKey(url)])],
    baselines: investor.baselines?.filter(({ pages }) => !pages.includes(page)),
    ...(sourceOf(investor.portfolioUrl) === page && {
      portfolioUrl: new URL('/', url).href,
      portfolioUrlBy: 'address',
    }),
  });
}

export async function restorePage(investorId: string, url: string): Promise<void> {
  const { id, dismissedPages } = await requireInvestor(investorId);
  if (dismissedPages)
    await db.investors.update(id, { dismissedPages: dismissedPages.filter((key) => key !== pageKey(url)) });
}

/** Notes that the user has named these cards, or found them to be no companies. */
export async function settleCards(investorId: string, keys: string[]): Promise<void> {
  const { id, settledCards = [] } = await requireInvestor(investorId);
  await db.investors.update(id, { settledCards: [...new Set([...settledCards, ...keys])] });
}

/** Overrules the model at a site, or with no `scope` believes it again. The rows that it set aside come back at once. */
export async function overruleAi(url: string, scope: Investor['aiOverruled']): Promise<void> {
  const investor = await ensureInvestor(url);
  await db.investors.put({ ...investor, aiOverruled: scope, choiceAt: Date.now() });
  const rows = scope ? await storedRecordsOf(investor.id) : [];
  const restored = rows
    .filter(({ sightings }) => sightings.some(({ setAside }) => setAside))
    .map((stored) => ({ ...stored, sightings: stored.sightings.map(({ setAside: _, ...sighting }) => sighting) }));
  await saveRevised(investor.id, restored);
}
