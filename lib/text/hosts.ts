import { HOSTING, REGISTRY_LEVELS, THIRD_PARTY_SITES } from '../vocabulary/hosts';
import { memoize } from './memoize';

const NUMERIC_HOST = /^[\d.]+$|:/;

/** The host's labels, and the position of the one that its owner chose. */
const splitHost = memoize((host): { labels: string[]; own: number } => {
  const name = host.toLowerCase().replace(/\.$/, '');
  if (NUMERIC_HOST.test(name)) return { labels: [name], own: 0 };
  const labels = name.replace(/^www\d?\.(?=.*\.)/, '').split('.');
  const [level = '', top = ''] = labels.slice(-2);
  const longSuffix = (top.length === 2 && REGISTRY_LEVELS.has(level)) || HOSTING.has(`${level}.${top}`);
  return { labels, own: Math.max(0, labels.length - (longSuffix ? 3 : 2)) };
});

/**
 * The part of a host name that its owner chose: "acme" for app.acme.co.uk and for acme.webflow.io.
 * It approximates the public suffix list, which is too large for the content script; identity uses the real one.
 */
export function siteLabel(host: string): string {
  const { labels, own } = splitHost(host);
  return labels[own] ?? '';
}

const approximateSiteOf = memoize((host): string => {
  const { labels, own } = splitHost(host);
  return labels.slice(own).join('.');
});

const hostOf = (url: URL | string): string => (typeof url === 'string' ? new URL(url) : url).hostname;

/** Whether two addresses belong to one site, as www.acme.com and jobs.acme.com do. */
export function sameSite(one: URL | string, other: URL | string): boolean {
  const a = hostOf(one);
  const b = hostOf(other);
  return a === b || approximateSiteOf(a) === approximateSiteOf(b);
}

/**
 * Whether the host is a social network, directory, newspaper, store, file host or the like.
 * Such a site can itself be a portfolio company, so compare its `siteLabel` with the name before dropping a link.
 */
export const isThirdPartyHost = memoize((host: string): boolean => {
  const { labels, own } = splitHost(host);
  for (let from = 0; from <= own; from++) {
    if (THIRD_PARTY_SITES.has(labels.slice(from).join('.'))) return true;
  }
  return THIRD_PARTY_SITES.has(`${labels[own]}.*`);
});

/** Whether an investor could keep its own pages on this host: its own, or a third party's that lets it. */
export function mayHostInvestor(host: string): boolean {
  return !isThirdPartyHost(host) || /^sites\.google\.com$|\.(?:getro|consider)\.com$/.test(host);
}
