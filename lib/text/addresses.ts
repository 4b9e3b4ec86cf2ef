import { TRACKING, WRAPPED_IN } from '../vocabulary/hosts';
import { memoize } from './memoize';
import { cleanText } from './normalise';

/** "acme.com/about" is a host that lost its scheme; "acme.html" and "v1.2/about" are paths. */
const BARE_HOST = /^(?:[a-z\d][a-z\d-]{0,62}\.){1,6}([a-z]{2,24})(?::\d+)?(?:[/?#]|$)/i;
const FILE_ENDING =
  /^(?:[sx]?html?|php|aspx?|ashx|jspa?|cfm|cgi|do|action|pdf|docx?|xlsx?|pptx?|csv|txt|xml|rss|json|js|css|zip|gz|png|jpe?g|gif|svg|webp|avif|ico|mov)$/i;
/** What editors leave when they paste an address after a prefilled scheme, or mistype one. */
const BROKEN_SCHEME = /^(?:https?:\/\/ ?)*(https?)(?::\/{1,3}|\/\/) ?/i;
const WRAPPED_IN_PATH =
  /^https?:\/\/(?:web\.archive\.org\/web\/\w+\/|href\.li\/\?|urldefense\.com\/v3\/__)(https?:.+?)(?:__;.*)?$/;
const MAX_WRAPPERS = 3;

function parse(address: string, base?: URL): URL | undefined {
  try {
    const url = new URL(address, base);
    return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
  } catch {
    return undefined;
  }
}

/** An absolute http(s) address as a person writes it, with or without its scheme. Undefined for anything else. */
export function parseAddress(text: string): URL | undefined {
  const address = cleanText(text);
  if (BROKEN_SCHEME.test(address)) return parse(address.replace(BROKEN_SCHEME, '$1://'));
  const ending = BARE_HOST.exec(address)?.[1];
  return ending && !FILE_ENDING.test(ending) ? parse(`https://${address}`) : undefined;
}

/** Where a link leads. Undefined for links that stay on the spot ("#", "#team") and for schemes other than http(s). */
export function resolveLink(page: { base: URL }, href: string): URL | undefined {
  const address = href.includes('%20') ? href.trim().replace(/^(?:%20)+|(?<!%20)(?:%20)+$/g, '') : href.trim();
  if (address === '' || address.startsWith('#')) return undefined;
  return (address.startsWith('/') ? undefined : parseAddress(address)) ?? parse(address, page.base);
}

function unwrap(url: URL): URL | undefined {
  const inPath = WRAPPED_IN_PATH.exec(url.href)?.[1];
  if (inPath) return parseAddress(inPath);
  if (url.search === '' || /shar(?:e|ing)|intent|submit|log-?in|sign-?in|auth/i.test(url.pathname)) return undefined;
  const inner = WRAPPED_IN.map((name) => url.searchParams.get(name)).find((value) => value && /^https?:/i.test(value));
  return inner ? parseAddress(inner) : undefined;
}

/** A company's address without redirect wrappers, tracking parameters, credentials and fragment. A copy. */
export function cleanWebsite(link: URL): URL {
  let url = new URL(link);
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const inner = unwrap(url);
    if (!inner) break;
    url = inner;
  }
  if (url.search) {
    const kept = url.search.slice(1).split('&');
    url.search = kept.filter((pair) => !TRACKING.test(pair.split('=')[0] ?? '')).join('&');
  }
  if (url.href.includes('#')) url.hash = '';
  if (url.username || url.password) url.username = url.password = '';
  return url;
}

/** A part of an address as it reads. One in another encoding than UTF-8 stays as it is. */
export function decodeAddress(part: string): string {
  try {
    return part.includes('%') ? decodeURIComponent(part) : part;
  } catch {
    return part;
  }
}

export const ALL_SITES = ['http://*/*', 'https://*/*'];

const IP_ADDRESS = /^[\d.]+$|^\[/;

/** Match patterns for these addresses' hosts, with and without `www.`, since sites redirect between the forms. */
export function originsOf(urls: string[]): string[] {
  const hosts = new Set(urls.map((url) => new URL(url).hostname.replace(/^www\./, '')));
  return [...hosts]
    .map((host) => (IP_ADDRESS.test(host) ? host : `*.${host}`))
    .flatMap((host) => [`http://${host}/*`, `https://${host}/*`]);
}

/** Fewer than `TRACKING`: within a site, `source` or `via` may choose the page. */
const VISIT_PARAMETER = /^(?:utm_.*|.*clid|ref|mc_.id|_ga|_gl)$/i;

/** A long value tells a session's `sid` from an id of the content. */
const SESSION_PAIR =
  /^(?:(?:php|j|asp)?sess(?:ion)?(?:[_-]?(?:id|token))?|cfid|cftoken)=|^(?:sid|zenid|oscsid)=[\w-]{12,}$/i;
const SESSION_IN_PATH = /;jsessionid=[^/]*|\/\(S\(\w+\)\)/i;

/** Whether a query's `name=value` belongs to the visit, and does not choose the page. */
export const isVisitParameter = (pair: string): boolean =>
  VISIT_PARAMETER.test(pair.split('=')[0] ?? '') || SESSION_PAIR.test(pair);

/** The fragment, where it is a single-page app's route. An anchor is no other page. */
export const routeIn = ({ hash }: URL): string => (/^#[/!]/.test(hash) ? hash : '');

/**
 * What all spellings of one page's address share: no scheme, "www.", index file, final slash, anchor, tracking or session.
 * Stored sightings hold these keys, so a change here needs a migration.
 */
export function pageKey(url: URL | string): string {
  if (typeof url === 'string') return pageKeyOfText(url);
  const query = url.search ? url.search.split(/[?&]/).filter((pair) => pair && !isVisitParameter(pair)) : [];
  const path =
    url.host.replace(/^www\./, '') + url.pathname.replace(SESSION_IN_PATH, '').replace(/\/(?:index\.html?)?$/, '');
  return path + (query.length > 0 ? `?${query.sort().join('&')}` : '') + routeIn(url);
}

const pageKeyOfText = memoize((address: string): string => {
  const url = parse(address);
  return url ? pageKey(url) : address;
});

export const samePage = (one: URL | string, other: URL | string): boolean => pageKey(one) === pageKey(other);
