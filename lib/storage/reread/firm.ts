import { isOutdated } from '../../trust/reread/records';
import { getInvestor } from '../investors';
import { runsOf } from '../runs';
import { storedRecordsOf } from '../stored-records';
import { currentVersions, isCurrent } from '../versions';
import { type GiveWay, rereadCompanyPages, rereadListings, type StoredPage, storedPagesOf } from './pages';
import { finishRereading, rederiveFirm, saveRereadPages } from './save';

/** Company pages that are saved in one transaction, and so the most that a killed worker reads twice. */
const BATCH = 25;

interface Options {
  listingsOnly?: boolean;
  giveWay?: GiveWay;
}

/** By firm, the outdated sightings whose pages this worker has read. Those that had to stay are not tried again. */
const tried = new Map<string, Set<string>>();
const underWay = new Map<string, Promise<void>>();

const isListing = ({ first }: StoredPage): boolean => first.role === 'listing';

/**
 * Brings a firm up to date with this build: derives its records, and reads its stored pages again. Each step is saved
 * whole, and doing one twice does no harm, so it needs no lock and can be started again at any time.
 */
export async function rereadFirm(id: string, { listingsOnly, giveWay = async () => {} }: Options = {}): Promise<void> {
  const investor = await getInvestor(id);
  if (!investor) return;
  const investorId = investor.id;
  await rederiveFirm(investorId);
  if (await isCurrent(investorId, 'extractor')) return;

  const { extractor } = currentVersions();
  const done = tried.get(investorId) ?? new Set<string>();
  tried.set(investorId, done);
  const isDue = ({ sightings }: StoredPage) => sightings.some((one) => isOutdated(one, extractor) && !done.has(one.id));
  const noteDone = (pages: StoredPage[]) => {
    for (const { sightings } of pages) for (const sighting of sightings) done.add(sighting.id);
  };

  // A company's rows on several pages and tabs get their new name at once, or its record would fall apart in between.
  const listings = storedPagesOf(await storedRecordsOf(investorId)).filter(isListing);
  if (listings.some(isDue)) {
    const runs = await runsOf(investorId).toArray();
    await saveRereadPages(investorId, await rereadListings(listings, investor, runs, giveWay));
    noteDone(listings);
  }
  if (listingsOnly) return;

  const others = storedPagesOf(await storedRecordsOf(investorId)).filter((page) => !isListing(page) && isDue(page));
  for (let start = 0; start < others.length; start += BATCH) {
    const pages = others.slice(start, start + BATCH).filter(isDue);
    if (pages.length > 0) await saveRereadPages(investorId, await rereadCompanyPages(pages, giveWay));
    noteDone(pages);
  }
  await finishRereading(investorId, done);
  tried.delete(investorId);
}

/**
 * A run's page is compared with what the same extractor made of the stored ones, so these come first. A listing, for
 * which the user may be waiting, needs only the stored listings.
 */
export function rereadBeforeSaving(investorId: string, listingsOnly: boolean): Promise<void> {
  const key = `${listingsOnly} ${investorId}`;
  const work = underWay.get(key) ?? rereadFirm(investorId, { listingsOnly }).finally(() => underWay.delete(key));
  underWay.set(key, work);
  return work;
}
