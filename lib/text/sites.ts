import { getDomain } from 'tldts';
import { LEADING_FOLDER, SHARED_HOST } from '../vocabulary/hosts';
import { isThirdPartyHost, siteLabel } from './hosts';
import { memoize } from './memoize';

const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The address, if it is one of the web. Callers share it, so none may change it. */
export const webAddress = memoize((text): Readonly<URL> | undefined => {
  try {
    const url = new URL(text);
    return /^https?:$/.test(url.protocol) && /[.:]|^localhost$/.test(url.hostname) ? url : undefined;
  } catch {
    return undefined;
  }
});

const domainOf = memoize((hostname): string | undefined => {
  if (LOOPBACK.test(hostname)) return undefined;
  const domain = getDomain(hostname, { allowPrivateDomains: true, extractHostname: false });
  if (!domain) return hostname;
  // Some site builders that give out subdomains are not on the public suffix list.
  const hosted = `${siteLabel(hostname)}.${domain}`;
  return !hosted.startsWith(`${domain.split('.')[0]}.`) && hostname.endsWith(hosted) ? hosted : domain;
});

/** The registrable domain, private suffixes counted. On loopback it is the host with its port. */
export const siteOf = (url: URL): string => domainOf(url.hostname) ?? url.host;

/** Whether a site is a name that a CRM can use, unlike a numeric or local address. */
export const isDomain = (site: string): boolean => /\.[a-z][a-z\d-]+$/.test(site) && !LOOPBACK.test(site);

/** What an investor is recognised by: its site, with its own folder on a shared host. */
export function investorSiteOf(address: string): string {
  const url = webAddress(address) ?? new URL(address);
  const folders = url.pathname.split('/').filter(Boolean);
  if (!url.hostname) return `file/${folders.at(-1) ?? ''}`;
  if (!isThirdPartyHost(url.hostname) && !SHARED_HOST.test(url.hostname)) return siteOf(url);
  const own = folders.findIndex((folder) => !LEADING_FOLDER.test(folder));
  return [url.hostname.replace(/^www\./, ''), ...folders.slice(0, own + 1)].join('/');
}
