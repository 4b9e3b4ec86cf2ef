import type { Collection } from '../model/collection';
import type { StoredEvidence } from '../model/evidence';
import type { Investor } from '../model/investor';
import type { Reading } from '../model/reading';
import type { Sighting } from '../model/sighting';
import { pageKey } from '../text/addresses';
import { withFirmValuesMarked } from '../trust/history/firm-values';
import { addSightings } from '../trust/identity/add-sightings';
import { lookupKeysOf } from '../trust/identity/mentions';
import { type FollowedLink, sightingsOf, snapshotOf, sourceOf } from '../trust/identity/sightings';
import { hasOutdatedBaseline, meetsKnownCompany } from './baselines';
import { hasNewChoice, openCollection, predatesChoice } from './collections';
import { atomically, db } from './database';
import { packEvidence } from './evidence';
import { compareDuringRun } from './firm-values';
import { newInvestor } from './investor-sites';
import { getInvestor } from './investors';
import { readMergeCandidates } from './merge-candidates';
import { rereadBeforeSaving } from './reread/firm';
import { saveAndDerive, snapshotKey } from './save-records';
import { storedRecordsOf } from './stored-records';
import { currentVersions } from './versions';

/** More than any one listing page holds. */
const POSITIONS_PER_PAGE = 1_000_000;

export interface PageToSave {
  investorId: string;
  runId: string;
  /** The bytes as fetched, or a live page's markup, which is stored as UTF-8. */
  payload: string | Uint8Array<ArrayBuffer>;
  contentType: string;
  reading: Reading;
  /** When the payload was retrieved, which for a cached page is before now. */
  at?: number;
  about?: FollowedLink;
  /** The firm's page at which this list begins. By default, the run's first listing page. */
  entryUrl?: string;
  /** Keeps page order where a listing's pages are not saved in their order. */
  pageNumber?: number;
}

export interface SavedPage {
  /** Evidence that stands for this page: its own or, where nothing but the bytes changed, what was stored before. */
  checksum?: string;
  /** How many companies the page spoke of. */
  companies: number;
}

const NOTHING: SavedPage = { companies: 0 };

function withNameAndAddressOf({ reading, entryUrl }: PageToSave, { role }: Sighting, investor: Investor): Investor {
  const { investorName, url } = reading;
  const named = investorName && role !== 'company-site' && investor.namedBy === 'address';
  const located = role === 'listing' && investor.portfolioUrlBy === 'address';
  if (!named && !located) return investor;
  return {
    ...investor,
    ...(named && { name: investorName, namedBy: 'page' }),
    ...(located && { portfolioUrl: entryUrl ?? url, portfolioUrlBy: 'page' }),
  };
}

async function keepEvidence(evidence: StoredEvidence, collection: Collection, role: Sighting['role']): Promise<void> {
  const { checksum } = evidence;
  if ((await db.evidence.where({ checksum }).count()) === 0) {
    await db.evidence.add(evidence);
    if (role === 'listing') collection.newEvidence.push(checksum);
  } else if (!collection.newEvidence.includes(checksum)) {
    // It is now cited here too, so the collection that stored it must not delete it.
    await db.collections.where({ newEvidence: checksum }).modify((other) => {
      other.newEvidence = other.newEvidence.filter((each) => each !== checksum);
    });
  }
}

/** The local tiers' names for the rows of a listing that a model has named otherwise. */
function misnamedIn({ ai }: Reading, arrivals: [Sighting, ...Sighting[]]): Set<string> {
  const names = new Set(arrivals.map(({ mark }) => mark.name));
  const corrected = arrivals[0].role === 'listing' ? (ai?.corrected ?? []) : [];
  return new Set(corrected.flatMap(({ name }) => (names.has(name) ? [] : name)));
}

async function saveSightings(
  arrivals: [Sighting, ...Sighting[]],
  evidence: StoredEvidence,
  investor: Investor,
  collection: Collection,
  { reading, about }: PageToSave,
): Promise<SavedPage> {
  const [{ role, source }] = arrivals;
  const overridden = role === 'listing' && hasNewChoice(investor);
  const misnamed = misnamedIn(reading, arrivals);
  const marks = [
    { page: pageKey(reading.url) },
    ...arrivals.map(({ mark }) => mark),
    ...[...misnamed].map((name) => ({ name })),
  ];
  const keys = [snapshotKey(snapshotOf(evidence.checksum)), ...marks.flatMap(lookupKeysOf)];
  const { rows, otherIds } = overridden
    ? { rows: await storedRecordsOf(investor.id), otherIds: new Set<string>() }
    : await readMergeCandidates(investor.id, keys);
  const storedRecords = addSightings(investor.id, rows, arrivals, {
    otherIds,
    about,
    byModel: reading.ai?.outcome === 'answered',
    misread: (sighting) =>
      sighting.source === source &&
      ((overridden && predatesChoice(investor, sighting)) || misnamed.has(sighting.mark.name)),
  });
  if (role === 'listing' && hasOutdatedBaseline(investor) && meetsKnownCompany(rows, storedRecords, collection))
    collection.knownViews = [...(collection.knownViews ?? []), evidence.checksum];
  const unsettled = await saveAndDerive(investor.id, rows, storedRecords, Date.now());
  collection.unsettled = [...new Set([...collection.unsettled, ...unsettled])];

  const arrived = new Set(arrivals.map(({ id }) => id));
  const shown = storedRecords.flatMap(({ sightings }) => sightings.filter(({ id }) => arrived.has(id)));
  if (!shown.some(({ checksum }) => checksum === evidence.checksum)) {
    // A listing's earlier copy may have other links to further pages, so it cannot stand for this one.
    return { checksum: role === 'listing' ? undefined : shown[0]?.checksum, companies: shown.length };
  }
  await keepEvidence(evidence, collection, role);
  return { checksum: evidence.checksum, companies: shown.length };
}

async function store(page: PageToSave, at: number, evidence?: StoredEvidence): Promise<SavedPage> {
  const { reading, about, runId, entryUrl } = page;
  const known = await getInvestor(page.investorId);
  if (!known && (!evidence || about)) return NOTHING;
  let investor = known ?? newInvestor(page.investorId, entryUrl ?? reading.url, at);
  const collection = await openCollection(runId, investor.id);
  const visit = {
    investorSites: investor.sites,
    at,
    collectedAt: collection.startedAt,
    entry: entryUrl ? sourceOf(entryUrl) : collection.listings[0],
    about,
    extractor: currentVersions().extractor,
  };
  const [first, ...rest] = evidence ? sightingsOf(reading, { ...visit, checksum: evidence.checksum }) : [];
  const source = sourceOf(about?.url ?? reading.url);
  collection.pages[source] ||= first !== undefined;
  let saved = NOTHING;
  if (first && evidence) {
    investor = withNameAndAddressOf(page, first, investor);
    if (investor !== known) await db.investors.put(investor);
    if (!known) await db.versions.put(currentVersions(), investor.id);
    if (first.role === 'listing') {
      if (!collection.listings.includes(source)) collection.listings.push(source);
      collection.firstListingUrl ??= reading.url;
      for (const sighting of [first, ...rest])
        sighting.position += (page.pageNumber ?? 0) * POSITIONS_PER_PAGE + collection.placed;
      collection.placed += reading.findings.length;
    }
    const marked = withFirmValuesMarked(collection.firmValues ?? {}, first);
    saved = await saveSightings([marked, ...rest], evidence, investor, collection, page);
  }
  if (about?.kind === 'company') await compareDuringRun(collection);
  if (known || first) await db.collections.put(collection);
  return saved;
}

/**
 * Stores what a page says, in one transaction, and creates the investor with its first company.
 * Saving the same again only moves times. A later reading of the same snapshot replaces the earlier one.
 * `alongside` runs in that transaction, so the caller's own write succeeds or fails with the page.
 */
export async function savePage(page: PageToSave, alongside?: (saved: SavedPage) => Promise<void>): Promise<SavedPage> {
  const { payload, contentType, reading, at = Date.now() } = page;
  const bytes = typeof payload === 'string' ? new TextEncoder().encode(payload) : payload;
  const evidence =
    reading.findings.length > 0 || reading.ai?.setAside?.length
      ? await packEvidence({ bytes, contentType, url: reading.url, at })
      : undefined;
  await rereadBeforeSaving(page.investorId, !page.about);
  return atomically(async () => {
    const saved = await store(page, at, evidence);
    await alongside?.(saved);
    return saved;
  });
}
