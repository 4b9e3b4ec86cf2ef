import type { Investor } from '../model/investor';
import type { Sighting } from '../model/sighting';
import { pageKey } from '../text/addresses';
import { listingsOf, withdraw } from '../trust/history/removal';
import { sourceOf } from '../trust/identity/sightings';
import { db } from './database';
import { ensureInvestor } from './investor-sites';
import { requireInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { storedRecordsOf } from './stored-records';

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
