import { type AddressKind, addressKind } from '../../discovery/classify/address-kind';
import { type Page, textOf } from '../../page/tree';
import { cleanWebsite, parseAddress, resolveLink } from '../../text/addresses';
import { isThirdPartyHost, sameSite, siteLabel } from '../../text/hosts';
import { memoize, memoizeByObject } from '../../text/memoize';
import type { Cell } from './card';
import type { Column, Grid } from './grid';

/** A link in a row, sorted by where it leads. */
export interface RowLink {
  cell: Cell;
  column: Column;
  url: URL;
  /** `own`: a page of the investor. `site`: some organisation's site. `platform`: a social network, paper or directory. */
  target: 'own' | 'site' | 'platform';
  /** The site's label for `site` and `platform`, else the path and query. */
  identity: string;
  /** The page calls it the website. */
  calledWebsite: boolean;
  /** In how many rows of the list the same `identity` stands. */
  rows: number;
}

const PRINTED_ADDRESS = /(?:https?:\/\/|\bwww\.)[\w.-]{1,120}\.[a-z]{2,}[^\s,;)]*(?<![.])/i;
const BARE_DOMAIN = /^(?:[a-z\d-]+\.)+[a-z]{2,10}\/?$/;
const WEBSITE_WORD = /web ?site|\bsite\b|homepage|webseite|sitio|www\./i;
const DOWNLOAD = /\.(?:png|jpe?g|gif|svg|webp|avif|pdf|mp4|zip|css|js)$/i;

function printedAddressIn(cell: Cell, column: Column): string | undefined {
  if (!cell.text.includes('.') || (cell.text.includes(' ') && !/www\.|:\/\//.test(cell.text))) return undefined;
  const isCalledSo = (column.label?.topic ?? column.hint) === 'website';
  const printed = PRINTED_ADDRESS.exec(cell.text)?.[0] ?? (isCalledSo || BARE_DOMAIN.test(cell.text) ? cell.text : '');
  return printed && (cell.kind === 'text' || printed === cell.text) ? printed : undefined;
}

type Destination = Pick<RowLink, 'url' | 'target' | 'identity'>;

const pathAndQuery = ({ pathname, search }: URL): string => pathname.replace(/\/$/, '') + search;

/** Undefined for a download, and for a link back to this page. */
function destinationOf(found: URL | undefined, page: Page): Destination | undefined {
  if (!found || DOWNLOAD.test(found.pathname)) return undefined;
  const { hostname } = found;
  if (!hostname.includes('.') && hostname !== page.url.hostname) return undefined;
  const url = /[?#@]/.test(found.href) ? cleanWebsite(found) : found;
  const host = url === found ? hostname : url.hostname;
  const isOwn = host === hostname && (hostname === page.base.hostname || sameSite(found, page.url));
  if (!isOwn) return { url, target: isThirdPartyHost(host) ? 'platform' : 'site', identity: siteLabel(host) };
  const identity = pathAndQuery(url);
  return identity === '' || identity === pathAndQuery(page.url) ? undefined : { url, target: 'own', identity };
}

/** An address is parsed once, in however many of the page's lists it stands. */
const destinationsOf = memoizeByObject((page: Page) => ({
  ofLink: memoize((href) => destinationOf(resolveLink(page, href), page)),
  ofPrinted: memoize((text) => destinationOf(parseAddress(text), page)),
}));

/** The link that a cell holds or prints. */
function linkIn(cell: Cell, column: Column, page: Page): RowLink | undefined {
  const { ofLink, ofPrinted } = destinationsOf(page);
  const printed = cell.kind === 'link' ? undefined : printedAddressIn(cell, column);
  const destination = cell.kind === 'link' ? ofLink(cell.text) : printed && ofPrinted(printed);
  if (!destination) return undefined;
  const caption = cell.node && cell.node.textLength < 40 ? textOf(cell.node) : '';
  return {
    cell,
    column,
    url: destination.url,
    target: destination.target,
    identity: destination.identity,
    calledWebsite: (column.label?.topic ?? column.hint) === 'website' || WEBSITE_WORD.test(caption),
    rows: 0,
  };
}

/** Each row's links: real ones first, then addresses that are only printed. */
export function linksOf(grid: Grid, page: Page): RowLink[][] {
  const rows: RowLink[][] = Array.from({ length: grid.size }, () => []);
  const columns = grid.columns.toSorted((a, b) => Number(b.kind === 'link') - Number(a.kind === 'link'));
  for (const column of columns) {
    if (column.distinct === 1 && column.filled.length > 2) continue;
    if (column.kind !== 'link' && column.kind !== 'text' && column.kind !== 'attribute') continue;
    column.cells.forEach((cell, row) => {
      // A card often links to one place several times.
      const same = cell?.kind === 'link' && rows[row]?.find((link) => link.cell.text === cell.text);
      const link = cell && (same ? { ...same, cell, column } : linkIn(cell, column, page));
      if (link) rows[row]?.push(link);
    });
  }
  const uses = new Map<string, number>();
  for (const links of rows) {
    for (const link of links) {
      const { identity } = link;
      if (link === links.find((first) => first.identity === identity))
        uses.set(identity, (uses.get(identity) ?? 0) + 1);
    }
  }
  for (const links of rows) for (const link of links) link.rows = uses.get(link.identity) ?? 0;
  return rows;
}

const knownAddressKind = memoizeByObject(addressKind);

/** What the address of one of the investor's pages suggests. */
export const addressKindOf = ({ url }: RowLink): AddressKind => knownAddressKind(url);
