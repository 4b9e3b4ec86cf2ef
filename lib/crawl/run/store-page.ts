import { addressKind } from '../../discovery/classify/address-kind';
import type { CachedPage } from '../../model/evidence';
import type { Reading } from '../../model/reading';
import type { QueuedLink, Step } from '../../model/step';
import { cachePage } from '../../storage/evidence';
import { savePage } from '../../storage/save-page';
import { samePage } from '../../text/addresses';
import { nameKey } from '../../text/names';
import { errorOfBlockPage, FetchError, StorageFault } from '../fetch/errors';
import {
  companyPagesToQueue,
  embedsToQueue,
  furtherSearches,
  linkedCompanies,
  linkWithinSite,
  nextPagesToQueue,
  STRONG_LINK,
  TEASER,
} from '../queue/links';
import { isCompanyStep, isSearch } from '../queue/queue';
import type { Crawl } from './crawl';
import { noteReading } from './notes';
import { companiesOf } from './progress';

/** A reading with the payload that backs it. */
export interface ReadPage {
  reading: Reading;
  payload: string | Uint8Array<ArrayBuffer>;
  contentType: string;
  at?: number;
  /** What to remember of the fetch. */
  cache?: CachedPage;
}

/** What tells a listing's companies apart, well enough to see whether a page adds any. */
function companyKeys({ findings }: Reading): string[] {
  return findings
    .filter(({ method }) => method !== 'global-fallback-title')
    .map(({ values: { name, website } }) => `${nameKey(name?.value ?? '')} ${website?.value ?? ''}`);
}

/** Whether a page shows a portfolio, or at least links to the pages of its companies. */
export function isListing(reading: Reading): boolean {
  return reading.kind === 'listing' && companyKeys(reading).length + reading.companyLinks.length > 0;
}

export function addsCompanies({ queue }: Crawl, step: Step, reading: Reading): boolean {
  const others = queue.steps.filter((other) => other !== step);
  const [seen, keys] = [companiesOf(others), companyKeys(reading)];
  if (keys.length > 0) return keys.some((key) => !seen.has(key));
  const followed = new Set(others.map(({ company }) => company?.link));
  return reading.companyLinks.some((link) => !followed.has(link));
}

/** A few logos on a front page are not the portfolio when a link promises the whole of it. */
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

/** An empty page of the listing is its end. Any other page in its place hides companies, who must not count as gone. */
function isStray(reading: Reading): boolean {
  return !isListing(reading) && !reading.needsRender && (reading.kind !== 'listing' || reading.linkCount === 0);
}

async function saveReading({ run, queue }: Crawl, step: Step, page: ReadPage): Promise<void> {
  const { reading, payload, contentType, at, cache } = page;
  const about = isCompanyStep(step) ? { kind: step.kind, url: step.company?.link ?? step.url } : undefined;
  const pageNumber = about
    ? undefined
    : queue.steps.filter((each) => each.companies && each.order < step.order).length + 1;
  const { companies } = await savePage(
    { investorId: run.investorId, runId: run.id, payload, contentType, reading, at, about, pageNumber },
    async ({ checksum }) => cache && cachePage({ ...cache, checksum }),
  ).catch((cause: unknown) => {
    throw new StorageFault(cause);
  });
  queue.update(step, { fruitful: step.fruitful || companies > 0 });
}

function followListing(crawl: Crawl, step: Step, reading: Reading): void {
  const { run, queue } = crawl;
  const continues = addsCompanies(crawl, step, reading);
  const companies = [...new Set([...(step.companies ?? []), ...companyKeys(reading)])];
  queue.update(step, { companies, kind: step.kind === 'search' ? 'listing' : step.kind });
  run.portfolioUrl ??= reading.url;
  run.statedCount = Math.max(run.statedCount ?? 0, reading.statedCount ?? 0) || undefined;
  for (const other of queue.steps) {
    if (isSearch(other) && other.status !== 'done') queue.update(other, { status: 'dropped' });
  }
  const queuedLinks = [
    ...(continues ? [...nextPagesToQueue(reading), ...embedsToQueue(reading, step.kind === 'reveal')] : []),
    ...companyPagesToQueue(reading.url, linkedCompanies(reading)).filter(({ url }) => !queue.at(url)?.companies),
  ];
  for (const queuedLink of queuedLinks) queue.add(queuedLink);
}

/** Stores what a page says and queues where it leads. A block page gives a `FetchError` and nothing else. */
export async function storePage(crawl: Crawl, step: Step, page: ReadPage): Promise<void> {
  const { reading } = page;
  const { queue } = crawl;
  if (reading.kind === 'blocked') throw errorOfBlockPage(reading);
  const listsCompanies = !isCompanyStep(step) && isListing(reading);
  if (step.kind === 'listing' && !step.companies && isStray(reading)) {
    throw new FetchError('unreadable', 'A link to more of the list led to a page that is not part of it.');
  }
  const isPassedOver = isSearch(step) && (!listsCompanies || isTeaser(crawl, step, reading));
  // Any page other than the one in view is stored only as what the crawl went there for.
  const isWanted = !isPassedOver && (listsCompanies || isCompanyStep(step) || step.kind === 'reveal');
  await saveReading(crawl, step, isWanted ? page : { ...page, reading: { ...reading, kind: 'other', findings: [] } });
  await noteReading(crawl, step, reading);

  if (isPassedOver) for (const queuedLink of furtherSearches(step, reading)) queue.add(queuedLink);
  if (listsCompanies && isPassedOver) queue.update(step, TEASER);
  else if (listsCompanies) followListing(crawl, step, reading);
  else if (!isCompanyStep(step) && step.kind !== 'embed') {
    for (const queuedLink of embedsToQueue(reading, step.kind === 'reveal')) queue.add(queuedLink);
  }
}
