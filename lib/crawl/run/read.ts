import { aiAccess } from '../../ai/access';
import { LIVE_TYPE, type SnapshotMessage } from '../../model/messages';
import type { Reading, ReadRequest } from '../../model/reading';
import type { Run } from '../../model/run';
import type { QueuedLink } from '../../model/step';
import { callOffscreen } from '../../platform/offscreen';
import { getInvestor } from '../../storage/investors';
import { isPrivate } from '../../text/private-hosts';
import { request } from '../fetch/request';
import { payloadOf, type Retrieved } from '../fetch/retrieve';
import { isCompanyStep } from '../queue/queue';
import type { ReadJob } from './read-job';

/** What the chain is told of a page before it reads it. */
export async function readRequestFor(
  run: Pick<Run, 'investorId' | 'url' | 'options'> & Partial<Pick<Run, 'listKeys'>>,
  queuedLink: QueuedLink,
  usesAi = true,
): Promise<ReadRequest> {
  const { agreedToAi, force, askAi } = run.options;
  const { choice, aiOverruled } = (await getInvestor(run.investorId)) ?? {};
  const ai = usesAi && aiOverruled !== 'all' ? await aiAccess(run.url, agreedToAi) : undefined;
  const model = { ai, keepRows: aiOverruled === 'rows' };
  if (isCompanyStep(queuedLink)) return { ...model, expect: queuedLink.kind, companyName: queuedLink.company?.name };
  const like = run.listKeys;
  if (queuedLink.kind === 'second-look') return { ...model, choice, like, expect: 'listing', force };
  if (queuedLink.kind === 'search' && queuedLink.vouchedFor) return { ...model, choice, expect: 'listing' };
  if (queuedLink.kind === 'listing' || queuedLink.vouchedFor) return { ...model, choice, like, expect: 'listing' };
  return { ...model, choice, ...((queuedLink.inView || queuedLink.kind === 'reveal') && { force, askAi }) };
}

const READ_TIMEOUT = 90_000;
/** Above any time-out that the AI settings allow, retries included. */
const READ_TIMEOUT_WITH_AI = 60 * 60_000;

/** Runs the chain on a payload in the offscreen document, since the worker has no DOM. */
function readOffscreen(job: ReadJob, signal: AbortSignal): Promise<Reading> {
  const reading = callOffscreen(job, job.request.ai ? READ_TIMEOUT_WITH_AI : READ_TIMEOUT) as Promise<Reading>;
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal.reason);
    signal.addEventListener('abort', leave);
    reading.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
  });
}

/** A window or a tab proves nothing public, since its scripts see the site's storage. Only a fetch without cookies does. */
async function publicCopyOf({ url, request: { ai } }: ReadJob, isAnonymous: boolean, signal: AbortSignal) {
  if (ai !== 'public-pages' || isPrivate(new URL(url))) return undefined;
  if (isAnonymous) return 'itself';
  const reply = await request(url, { signal }).catch(() => undefined);
  return reply?.status === 200 ? payloadOf(reply) : undefined;
}

/** Reads a page that the crawl has retrieved. */
export async function readRetrieved(
  runId: string,
  { url, contentType, bytes, personal, cache }: Retrieved,
  request: ReadRequest,
  signal: AbortSignal,
): Promise<Reading> {
  const job = { runId, url, contentType, bytes, request };
  const isAnonymous = !personal && !cache?.personal && !cache?.rendered;
  const read = async () => readOffscreen({ ...job, publicCopy: await publicCopyOf(job, isAnonymous, signal) }, signal);
  const mayTeachRules = request.ai && request.expect !== 'company' && request.expect !== 'company-site';
  // A listing's pages take turns, so that the rules given for the first serve the others.
  return mayTeachRules ? navigator.locks.request(`rules ${new URL(url).origin}`, { signal }, read) : read();
}

/** Reads a snapshot that a tab took. */
export function readSnapshot({ html, url, request, runId = '' }: SnapshotMessage): Promise<Reading> {
  const snapshot = {
    url,
    contentType: LIVE_TYPE,
    bytes: new TextEncoder().encode(html),
    at: Date.now(),
    personal: true,
  };
  return readRetrieved(runId, snapshot, request, new AbortController().signal);
}
