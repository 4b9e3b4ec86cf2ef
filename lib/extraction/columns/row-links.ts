import { type AddressKind, addressKind } from '../../discovery/classify/address-kind';
import { type Page, textOf } from '../../page/tree';
import { cleanWebsite, parseAddress, resolveLink } from '../../text/addresses';
import { isThirdPartyHost, sameSite, siteLabel } from '../../text/hosts';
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

function addressIn(cell: Cell, column: Column, page: Page): URL | undefined {
  if (cell.kind === 'link') return resolveLink(page, cell.text);
  if (cell.kind !== 'text' && cell.kind !== 'attribute') return undefined;
  if (!cell.text.includes('.') || (cell.text.includes(' ') && !/www\.|:\/\//.test(cell.text))) return undefined;
  const isCalledSo = (column.label?.topic ?? column.hint) === 'website';
  const printed = PRINTED_ADDRESS.exec(cell.text)?.[0] ?? (isCalledSo || BARE_DOMAIN.test(cell.text) ? cell.text : '');
  return printed && (cell.kind === 'text' || printed === cell.text) ? parseAddress(printed) : undefined;
}

/** The link that a cell holds or prints, unless it leads to a download or back to this page. */
function linkIn(cell: Cell, column: Column, page: Page): RowLink | undefined {
  const found = addressIn(cell, column, page);
  if (
    !found ||
    (!found.hostname.includes('.') && found.hostname !== page.url.hostname) ||
    DOWNLOAD.test(found.pathname)
  )
    return undefined;
  const isOwn = sameSite(found, page.url) || found.hostname === page.base.hostname;
  const url = /[?#@]/.test(found.href) ? cleanWebsite(found) : found;
  const leavesOwnSite = !isOwn || url.hostname !== found.hostname;
  const address = url.pathname.replace(/\/$/, '') + url.search;
  if (!leavesOwnSite && (address === page.url.pathname.replace(/\/$/, '') + page.url.search || address === ''))
    return undefined;
  const caption = cell.node && cell.node.textLength < 40 ? textOf(cell.node) : '';
  return {
    cell,
    column,
    url,
    target: leavesOwnSite ? (isThirdPartyHost(url.hostname) ? 'platform' : 'site') : 'own',

    identity: leavesOwnSite ? siteLabel(url.hostname) : address,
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
    for (const identity of new Set(links.map((link) => link.identity)))
      uses.set(identity, (uses.get(identity) ?? 0) + 1);
  }
  for (const link of rows.flat()) link.rows = uses.get(link.identity) ?? 0;
  return rows;
}

const kinds = new WeakMap<URL, AddressKind>();

/** What the address of one of the investor's pages suggests. */
export function kindOf({ url }: RowLink): AddressKind {
  const kind = kinds.get(url) ?? addressKind(url);
  kinds.set(url, kind);
  return kind;
}
