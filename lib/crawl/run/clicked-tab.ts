import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { TabResult } from '../../model/messages';
import type { Reading } from '../../model/reading';
import type { Run } from '../../model/run';
import type { QueuedLink } from '../../model/step';
import { readTab } from '../../platform/tab-calls';
import { pageKey } from '../../text/addresses';
import { AccessMissing, errorOfBlockPage, FetchError } from '../fetch/errors';
import { retrieveInView } from '../fetch/retrieve';
import { embedsToQueue } from '../queue/links';
import { isListing } from './listed';
import { readRequestFor, readRetrieved, readSnapshot } from './read';
import type { ReadPage } from './store-page';
import { pageOfCapture } from './tabs';

export type Click = Pick<Run, 'investorId' | 'url' | 'options'> & {
  tabId: number;
  /** The id of the run that the click may start, so that a question before it is counted there. */
  runId: string;
  /** Whether the model may be asked about a page on which the local tiers find nothing. */
  mayAsk: boolean;
  isNew: boolean;
  dismissedPages?: string[];
};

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

/** The ids of the runs that will start if the model, which is being asked, finds a portfolio. */
export const awaitingModel = new Set<string>();

const NEVER = new AbortController().signal;

function isWorthStoring(reading: Reading, { options }: Click): boolean {
  const isCompanyPage = reading.kind === 'company' && !isFrontPage(reading.url);
  return isListing(reading) || (reading.findings.length > 0 && (isCompanyPage || options.force === true));
}

/** Only a refusal is a block. A page that does not exist, or a site that is down, is an error page. */
function resultOfError({ kind, message: cause }: FetchError): NothingFound {
  if (kind === 'refused') return { kind: 'blocked', cause };
  return kind === 'gone' || kind === 'busy' ? { kind: 'error-page', cause } : { kind: 'error', cause, quota: false };
}

const blocked = (reading: Reading): NothingFound => resultOfError(errorOfBlockPage(reading));

/** Reads with the local tiers only, so that rows show at once. The run reads it again if there is more to be had. */
async function readEmbed(click: Click, queuedLink: QueuedLink, others: QueuedLink[]): Promise<ClickResult> {
  try {
    const { ai, ...request } = await readRequestFor(click, queuedLink);
    const retrieved = await retrieveInView(queuedLink.url, queuedLink.isPdf === true, NEVER);
    const { contentType, bytes } = retrieved;
    const reading = await readRetrieved('', retrieved, request, NEVER);
    if (reading.kind === 'blocked') return blocked(reading);
    if (!isWorthStoring(reading, click) && !(reading.needsRender && queuedLink.vouchedFor))
      return { kind: 'no-portfolio' };
    const more = ai !== undefined || reading.needsRender !== undefined;
    return { kind: 'found', queuedLink, page: { reading, payload: bytes, contentType }, more, others };
  } catch (error) {
    if (error instanceof AccessMissing) return { kind: 'needs-access', access: error.need };
    if (!(error instanceof FetchError)) throw error;
    return resultOfError(error);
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
  const request = await readRequestFor(click, queuedLink);
  const start = await readTab(tabId, request);
  if (start.kind === 'forbidden') return start;
  if (start.kind === 'failed') return { kind: 'error', cause: start.cause, quota: false };
  if (start.kind === 'pdf') return readEmbeds(click, [{ kind: 'embed', url: start.url, inView: true, isPdf: true }]);

  const { capture, more } = start;
  const { reading } = capture;
  if (reading.kind === 'blocked') return blocked(reading);
  if (click.dismissedPages?.includes(pageKey(url))) return { kind: 'no-portfolio', reading };
  const found: FoundPage = { kind: 'found', queuedLink, page: pageOfCapture(capture), more, others: [] };
  if (isListing(reading) || (reading.kind === 'company' && isWorthStoring(reading, click))) return found;
  const embedded = await readEmbeds(click, embedsToQueue(reading, true));
  if (embedded.kind === 'found') return embedded;
  if (embedded.kind === 'needs-access') return { ...embedded, reading };
  if (isWorthStoring(reading, click) || (reading.kind === 'listing' && more)) return found;
  if (!request.ai || embedded.kind !== 'no-portfolio') return { ...embedded, reading };
  if (!click.mayAsk || !(reading.worthAsking || request.askAi)) return { ...embedded, reading, ai: 'unasked' };
  const { runId } = click;
  awaitingModel.add(runId);
  const asked = await readSnapshot({ html: capture.html, url, request, runId }).finally(() =>
    awaitingModel.delete(runId),
  );
  return isWorthStoring(asked, click)
    ? { ...found, page: pageOfCapture({ ...capture, reading: { ...asked, needsRender: undefined } }) }
    : { ...embedded, reading, ai: asked.ai };
}
