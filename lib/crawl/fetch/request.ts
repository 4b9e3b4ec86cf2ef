import { canFetch, isGranted } from '../../platform/access';
import { ALL_SITES, originsOf } from '../../text/addresses';
import { sameSite } from '../../text/hosts';
import { AccessMissing, FetchError } from './errors';
import { type FetchOptions, fetchPage, type Reply } from './fetch-page';

/** Thrown where a redirect leaves a site to which Assay has full access. */
export class LeavesSite extends AccessMissing {
  constructor(host: string) {
    super({ origins: ALL_SITES, reason: `${host} redirects to another site, which Assay needs access to.` });
  }
}

async function requireFetchAccess(url: string): Promise<void> {
  if (await canFetch(url)) return;
  throw new AccessMissing({ origins: originsOf([url]), reason: `Assay needs access to ${new URL(url).host}.` });
}

/** The browser reports a redirect beyond our access as a network error. Asking again without following tells which. */
async function explainNetworkError(url: string, options: FetchOptions): Promise<void> {
  await requireFetchAccess(url);
  if (await isGranted(ALL_SITES)) return;
  const { status } = await fetchPage(url, { ...options, redirect: 'manual' });
  if (status !== 0) return;
  const { host } = new URL(url);
  const origins = originsOf([url]);
  if (await isGranted(origins)) throw new LeavesSite(host);
  throw new AccessMissing({ origins, reason: `Pages of ${host} redirect to another of its addresses.` });
}

/** A redirect would take the cookies along, and does not say where it leads. So it is first followed without them. */
async function fetchWithCookies(url: string, options: FetchOptions): Promise<Reply> {
  const direct = await fetchPage(url, { ...options, redirect: 'manual' });
  if (direct.status !== 0) return direct;
  const anonymous = await fetchPage(url, { ...options, cookies: false });
  return anonymous.url !== url && sameSite(url, anonymous.url) ? fetchPage(url, options) : anonymous;
}

/** Fetches a page if Assay has access to its origin, and throws `AccessMissing` if not. */
export async function request(url: string, options: FetchOptions): Promise<Reply> {
  await requireFetchAccess(url);
  try {
    return await (options.cookies ? fetchWithCookies : fetchPage)(url, options);
  } catch (error) {
    if (error instanceof FetchError && error.kind === 'unreachable') await explainNetworkError(url, options);
    throw error;
  }
}
