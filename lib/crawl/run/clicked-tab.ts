import type { TabResult } from '../../model/messages';
import type { Reading } from '../../model/reading';
import type { Run } from '../../model/run';
import type { QueuedLink } from '../../model/step';
import { readTab } from '../../platform/tab-calls';
import { AccessMissing, errorOfBlockPage, FetchError } from '../fetch/errors';
import { retrieveInView } from '../fetch/retrieve';
import { embedsToQueue } from '../queue/links';
import { readOffscreen, readRequestFor } from './read';
import { isListing, type ReadPage } from './store-page';
import { pageOfCapture } from './tabs';

export type Click = Pick<Run, 'investorId' | 'url' | 'options'> & { tabId: number; isNew: boolean };

/** A page worth storing: `more` is left to do on it, and `others` are the embeds beside it that are still unread. */
export interface FoundPage {
  kind: 'found';
  queuedLink: QueuedLink;
  page: ReadPage;
  more: boolean;
  others: QueuedLink[];
}

type NothingFound = Exclude<TabResult, { kind: 'run' }> & { reading?: Reading };

export type ClickResult = FoundPage | NothingFound;

const NEVER = new AbortController().signal;

function isWorthStoring(reading: Reading, { options }: Click): boolean {
  return isListing(reading) || (reading.findings.length > 0 && (reading.kind === 'company' || options.force === true));
}

const blocked = (reading: Reading): NothingFound => ({ kind: 'blocked', cause: errorOfBlockPage(reading).message });

/** Reads with the local tiers only, so that rows show at once. The run reads it again if there is more to be had. */
async function readEmbed(click: Click, queuedLink: QueuedLink, others: QueuedLink[]): Promise<ClickResult> {
  try {
    const { ai, ...request } = await readRequestFor(click, queuedLink);
    const { url, contentType, bytes } = await retrieveInView(queuedLink.url, queuedLink.isPdf === true, NEVER);
    const reading = await readOffscreen({ runId: '', url, contentType, bytes, request }, NEVER);
    if (reading.kind === 'blocked') return blocked(reading);
    if (!isWorthStoring(reading, click) && !(reading.needsRender && queuedLink.vouchedFor))
      return { kind: 'no-portfolio' };
    const more = ai !== undefined || reading.needsRender !== undefined;
    return { kind: 'found', queuedLink, page: { reading, payload: bytes, contentType }, more, others };
  } catch (error) {
    if (error instanceof AccessMissing) return { kind: 'needs-access', access: error.need };
    if (!(error instanceof FetchError)) throw error;
    const { kind, message: cause } = error;
    return kind === 'refused' ? { kind: 'blocked', cause } : { kind: 'error', cause, quota: false };
  }
}

async function readEmbeds(click: Click, queuedLinks: QueuedLink[]): Promise<ClickResult> {
  let best: NothingFound = { kind: 'no-portfolio' };
  for (const [index, queuedLink] of queuedLinks.entries()) {
    const clicked = await readEmbed(click, queuedLink, queuedLinks.slice(index + 1));
    if (clicked.kind === 'found') return clicked;
    if (best.kind === 'no-portfolio' || clicked.kind === 'needs-access') best = clicked;
  }
  return best;
}

/** Reads what a tab shows, itself or in a frame or PDF, and stores nothing: it may be the user's mail or bank. */
export async function readClickedTab(click: Click): Promise<ClickResult> {
  const { url, tabId } = click;
  const queuedLink: QueuedLink = { kind: 'reveal', url, tabId };
  const start = await readTab(tabId, await readRequestFor(click, queuedLink));
  if (start.kind === 'forbidden') return start;
  if (start.kind === 'failed') return { kind: 'error', cause: start.cause, quota: false };
  if (start.kind === 'pdf') return readEmbeds(click, [{ kind: 'embed', url: start.url, inView: true, isPdf: true }]);

  const { capture, more } = start;
  const { reading } = capture;
  if (reading.kind === 'blocked') return blocked(reading);
  const found: FoundPage = { kind: 'found', queuedLink, page: pageOfCapture(capture), more, others: [] };
  if (isListing(reading) || (reading.kind === 'company' && isWorthStoring(reading, click))) return found;
  const embedded = await readEmbeds(click, embedsToQueue(reading, true));
  if (embedded.kind === 'found' || embedded.kind === 'needs-access') return embedded;
  return isWorthStoring(reading, click) || (reading.kind === 'listing' && more) ? found : { ...embedded, reading };
}
