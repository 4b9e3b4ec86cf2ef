import type { Reading } from '../../model/reading';
import { attributeOf, closest, liesHidden, type Page, type PageNode } from '../../page/tree';
import { parseAddress, resolveLink } from '../../text/addresses';
import { isThirdPartyHost, sameSite } from '../../text/hosts';
import { LIST_HOSTS, NON_LIST_EMBEDS } from '../../vocabulary/hosts';

type Embed = Reading['embeds'][number];

const EMBEDDING = new Set(['iframe', 'frame', 'embed', 'object']);
const SOURCES = ['data-src', 'data-lazy-src', 'src', 'data'];
const MIN_SIDE = 120;
const MAX_EMBEDS = 5;

function isOutOfView(node: PageNode): boolean {
  const sides = ['width', 'height'].map((side) => attributeOf(node, side));
  const isTiny = sides.some((side) => /^\d+(?:px)?$/.test(side) && Number.parseInt(side, 10) < MIN_SIDE);
  return isTiny || liesHidden(node) || closest(node, ({ tag }) => /^(?:noscript|footer|form)$/.test(tag)) !== undefined;
}

/** The PDF that a viewer such as PDF.js or Google's is asked to show. */
function pdfInViewer(url: URL): URL | undefined {
  const file = ['file', 'url', 'src']
    .map((name) => url.searchParams.get(name))
    .find((value) => /\.pdf\b/i.test(value ?? ''));
  return file ? (parseAddress(file) ?? resolveLink({ base: url }, file)) : undefined;
}

function embedAt(page: Page, node: PageNode): Embed | undefined {
  const url = SOURCES.map((name) => resolveLink(page, attributeOf(node, name))).find(Boolean);
  if (!url || isOutOfView(node)) return undefined;
  const isPdf = /\.pdf$/i.test(url.pathname) || attributeOf(node, 'type') === 'application/pdf';
  const pdf = pdfInViewer(url) ?? (isPdf ? url : undefined);
  if (pdf) return { url: pdf.href.replace(/#.*/, ''), kind: 'pdf' };
  const isOwn = sameSite(url, page.url);
  if (
    NON_LIST_EMBEDS.test(`${isOwn ? '' : url.hostname}${url.pathname} ${attributeOf(node, 'title')} ${node.className}`)
  )
    return undefined;
  return isOwn || !isThirdPartyHost(url.hostname) || LIST_HOSTS.test(url.hostname)
    ? { url: url.href, kind: 'frame' }
    : undefined;
}

/** The PDFs and frames that could hold a list. A live snapshot has inlined the frames that it could read. */
export function embedsOf(page: Page): Embed[] {
  const embeds = page.nodes.filter(({ tag }) => EMBEDDING.has(tag)).flatMap((node) => embedAt(page, node) ?? []);
  return [...new Map(embeds.map((embed) => [embed.url, embed])).values()].slice(0, MAX_EMBEDS);
}
