import { aiAccess } from '../../ai/access';
import { LIVE_TYPE, type SnapshotMessage } from '../../model/messages';
import type { Reading, ReadRequest } from '../../model/reading';
import type { Run } from '../../model/run';
import type { QueuedLink } from '../../model/step';
import { callOffscreen } from '../../platform/offscreen';
import { getInvestor } from '../../storage/investors';
import { isCompanyStep } from '../queue/queue';

/** What the chain is told of a page before it reads it. */
export async function readRequestFor(
  run: Pick<Run, 'investorId' | 'url' | 'options'> & Partial<Pick<Run, 'listKeys'>>,
  queuedLink: QueuedLink,
  usesAi = true,
): Promise<ReadRequest> {
  const ai = usesAi ? await aiAccess(run.url) : undefined;
  if (isCompanyStep(queuedLink)) return { ai, expect: queuedLink.kind, companyName: queuedLink.company?.name };
  const choice = (await getInvestor(run.investorId))?.choice;
  const like = run.listKeys;
  if (queuedLink.kind === 'listing' || queuedLink.vouchedFor) return { ai, choice, like, expect: 'listing' };
  return { ai, choice, force: queuedLink.inView || queuedLink.kind === 'reveal' ? run.options.force : undefined };
}

const READ_TIMEOUT = 90_000;
/** Above any time-out that the AI settings allow, retries included. */
const READ_TIMEOUT_WITH_AI = 60 * 60_000;

/** A page as it was retrieved. */
export interface Payload {
  url: string;
  contentType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ReadJob extends Payload {
  runId: string;
  request: ReadRequest;
}

/** Runs the chain on a payload in the offscreen document, since the worker has no DOM. */
export function readOffscreen(job: ReadJob, signal: AbortSignal): Promise<Reading> {
  const reading = callOffscreen(job, job.request.ai ? READ_TIMEOUT_WITH_AI : READ_TIMEOUT) as Promise<Reading>;
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal.reason);
    signal.addEventListener('abort', leave);
    reading.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
  });
}

/** The same for a snapshot that a tab took. */
export function readSnapshot({ html, url, request, runId = '' }: SnapshotMessage): Promise<Reading> {
  const job = { runId, url, request, contentType: LIVE_TYPE, bytes: new TextEncoder().encode(html) };
  return readOffscreen(job, new AbortController().signal);
}
