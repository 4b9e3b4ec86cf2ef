import type { CachedPage } from '../../model/evidence';
import { LIMITS, MB } from '../../model/limits';
import { fetchFromWeb } from '../../platform/web';
import { mayFollow } from '../../text/private-hosts';
import { FetchError } from './errors';
import { pacerFor } from './pacer';

const SILENCE_LIMIT = 15_000;
const TIME_LIMIT = 120_000;
const ACCEPT = 'text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.8';
const NOT_A_DOCUMENT = /^(?:image|video|audio|font)\//i;

export interface Reply {
  /** Where redirects led. */
  url: string;
  status: number;
  headers: Headers;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface FetchOptions {
  signal: AbortSignal;
  cookies?: boolean;
  /** Makes the request conditional. */
  known?: Pick<CachedPage, 'etag' | 'lastModified'>;
  /** With `manual`, a redirect gives status 0. */
  redirect?: 'manual';
}

function tooLarge(): FetchError {
  return new FetchError('unreadable', `The page is larger than ${LIMITS.pageBytes / MB} MB.`);
}

/** Reads a stream up to the page limit. Sizes are counted as unpacked, so a small archive cannot fill memory. */
export async function readBounded(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  onChunk?: () => void,
): Promise<Uint8Array<ArrayBuffer>> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      onChunk?.();
      if (size > LIMITS.pageBytes) next.terminate();
      else next.enqueue(chunk);
    },
  });
  const bytes = await new Response(stream.pipeThrough(counter)).arrayBuffer();
  if (size > LIMITS.pageBytes) throw tooLarge();
  return new Uint8Array(bytes);
}

function headersFor(known: FetchOptions['known']): Record<string, string> {
  return {
    accept: ACCEPT,
    ...(known?.etag && { 'if-none-match': known.etag }),
    ...(known?.lastModified && { 'if-modified-since': known.lastModified }),
  };
}

function checkHeaders(url: string, response: Response): void {
  if (response.redirected && !mayFollow(url, response.url)) {
    throw new FetchError('unreadable', 'It redirects to a private address, so the reply was discarded.');
  }
  if (Number(response.headers.get('content-length')) > LIMITS.pageBytes) throw tooLarge();
  if (NOT_A_DOCUMENT.test(response.headers.get('content-type') ?? '')) {
    throw new FetchError('unreadable', 'It is a media file, not a page.');
  }
}

/** One paced request, within the limits on time and size. Any status is a reply; no reply is a `FetchError`. */
export async function fetchPage(url: string, options: FetchOptions): Promise<Reply> {
  const turn = await pacerFor(url).turn(url, options.signal);
  const giveUp = new AbortController();
  const signal = AbortSignal.any([options.signal, giveUp.signal]);
  const deadline = setTimeout(() => giveUp.abort(), TIME_LIMIT);
  let silence: ReturnType<typeof setTimeout> | undefined;
  const resetSilence = () => {
    clearTimeout(silence);
    silence = setTimeout(() => giveUp.abort(), SILENCE_LIMIT);
  };
  try {
    resetSilence();
    const init: RequestInit = {
      signal,
      credentials: options.cookies ? 'include' : 'omit',
      cache: 'no-store',
      redirect: options.redirect,
      headers: headersFor(options.known),
    };
    const response = await fetchFromWeb(url, init, SILENCE_LIMIT);
    const { status, headers, redirected } = response;
    turn.answered({ redirected, overloaded: status === 429 || status === 503 });
    checkHeaders(url, response);
    const bytes = response.body ? await readBounded(response.body, resetSilence) : new Uint8Array();
    return { url: response.url || url, status, headers, bytes };
  } catch (error) {
    if (giveUp.signal.aborted) throw new FetchError('busy', 'The site did not answer in time.');
    if (error instanceof TypeError) throw new FetchError('unreachable', 'The site could not be reached.');
    throw error;
  } finally {
    clearTimeout(deadline);
    clearTimeout(silence);
    giveUp.abort();
    turn.release();
  }
}
