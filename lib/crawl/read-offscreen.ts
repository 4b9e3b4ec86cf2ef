import type { Reading, ReadRequest } from '../model/reading';
import { LIVE_TYPE, type SnapshotOrder } from '../model/tab';
import { callOffscreen } from '../platform/offscreen';

const PATIENCE = 90_000;
/** Above any time-out that the AI settings allow, retries included. */
const PATIENCE_WITH_AI = 60 * 60_000;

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
  const reading = callOffscreen(job, job.request.ai ? PATIENCE_WITH_AI : PATIENCE) as Promise<Reading>;
  return new Promise((resolve, reject) => {
    const leave = () => reject(signal.reason);
    signal.addEventListener('abort', leave);
    reading.then(resolve, reject).finally(() => signal.removeEventListener('abort', leave));
  });
}

/** The same for a snapshot that a tab took. */
export function readSnapshot({ html, url, request, runId = '' }: SnapshotOrder): Promise<Reading> {
  const job = { runId, url, request, contentType: LIVE_TYPE, bytes: new TextEncoder().encode(html) };
  return readOffscreen(job, new AbortController().signal);
}
