import { LIMITS } from '../../model/limits';
import { LimitError } from '../../page/limits';
import { groupBy } from '../../text/grouping';
import { isThirdPartyHost, mayHostInvestor, sameSite } from '../../text/hosts';
import { domainMatch } from '../../text/names';
import { addressesOf } from './addresses';
import { chooseFirmColumns, countFirmHeadings, type FirmRole } from './firm-columns';
import { cellOf, type ListRow, type ListSource } from './source';
import { type Roles, readTable, type Table, textsOf } from './table';

export interface ListedFirm {
  url: string;
  name?: string;
}

export interface SkippedLine {
  line: number;
  text: string;
  /** Follows "Line 4: ". */
  reason: string;
}

export interface FirmList {
  firms: ListedFirm[];
  skipped: SkippedLine[];
  /** How the columns were read. A list of free lines has none. */
  columns?: { table: Table; roles: Roles<FirmRole> };
}

/** The addresses that stand for firms in a row, with the firm's name where there is just one. */
interface Entry {
  row: ListRow;
  urls: URL[];
  name?: string;
}

const COMMENT = /^#(?: |$|[a-z#])/i;
/** A Markdown list item that starts with a link is about that link, whatever it goes on to mention. */
const LEADING_LINK = /^(?:[-*+]|\d+[.)])\s+[*_]*\[[^\]]*\]\([^()\s]+\)(?=[*_]*(?:\s|:|$))/;
const AROUND_A_NAME = /^(?:\d+[.)]\s|[\s*•–—:|-])+|[\s,–—:|-]$/g;
const MAX_NAME = 80;
const MAX_QUOTE = 120;

const cannotBeFirm = ({ hostname }: URL): boolean => !mayHostInvestor(hostname);
const hostOf = (url: URL): string => url.host.replace(/^www\./, '');
const pathOf = (url: URL): string => url.pathname.replace(/\/$/, '') + url.search + url.hash;

function tidyName(text: string): string | undefined {
  const name = text.length <= MAX_NAME ? text.replace(AROUND_A_NAME, '').trim() : '';
  return /\p{L}/u.test(name) && !/[@=\ufffd]/.test(name) ? name : undefined;
}

/** Those that can be a firm's own. Without any, the first is kept, to say why its line is skipped. */
const firmAddresses = (urls: URL[]): URL[] =>
  urls.every(cannotBeFirm) ? urls.slice(0, 1) : urls.filter((url) => !cannotBeFirm(url));

function readLine(row: ListRow): Entry {
  const item = LEADING_LINK.exec(row.cells[0]?.text ?? '')?.[0];
  const read = (item ? [cellOf(item)] : row.cells).map(addressesOf);
  // An address that fills its cell outranks one that a note mentions.
  const bare = read.filter(({ urls, rest }) => urls.length > 0 && rest === '');
  const own = firmAddresses((bare.length > 0 ? bare : read).flatMap(({ urls }) => urls));
  const [first] = own;
  if (!first || own.some((url) => !sameSite(url, first))) return { row, urls: own };
  // Only words before the address are taken for the name; those after it may be a city or a note.
  const url = own.reduce((best, each) => (pathOf(each).length > pathOf(best).length ? each : best));
  const before = read.slice(0, read.findIndex(({ urls }) => urls.includes(url)) + 1);
  return { row, urls: [url], name: before.map(({ rest }) => tidyName(rest)).find(Boolean) };
}

function readColumns(row: ListRow, roles: Roles<FirmRole>): Entry {
  const cellFor = (role: FirmRole) => row.cells[roles.indexOf(role)] ?? cellOf('');
  const site = addressesOf(cellFor('website'));
  const name = tidyName(cellFor('name').text) ?? (cellFor('website').link ? tidyName(site.rest) : undefined);
  const [home] = firmAddresses(site.urls);
  const [page] = firmAddresses(addressesOf(cellFor('portfolio')).urls);
  // Another site's home page under "Portfolio" is a company's.
  const isPage = page && (!home || (!cannotBeFirm(page) && (sameSite(page, home) || pathOf(page) !== '')));
  const url = isPage ? page : home;
  return { row, urls: url ? [url] : [], name };
}

/** Hosts with pages for several firms and the name of none. A shared host, on which a folder is a site, is no directory. */
function directoriesIn(entries: Entry[]): Set<string> {
  const pages = groupBy(entries, ({ urls: [url], name }) => (url && name && pathOf(url) ? [hostOf(url)] : []));
  const isDirectory = (host: string, listed: Entry[]) =>
    !isThirdPartyHost(host) &&
    !/^[\d.:]+$|^localhost/.test(host) &&
    new Set(listed.map(({ name }) => name?.split(' ')[0])).size > 1 &&
    !listed.some(({ name = '' }) => domainMatch(name, host));
  return new Set([...pages].filter(([host, listed]) => isDirectory(host, listed)).map(([host]) => host));
}

function whyNoAddress({ cells }: ListRow): string {
  const [other] = cells.flatMap((cell) => addressesOf(cell).urls);
  if (other) return `no address of the firm's own, only one on ${hostOf(other)}`;
  return cells.some(({ text }) => text.includes('@')) ? 'an email address, but no web address' : 'no web address';
}

/**
 * The firms in a list, in order and each once, and the lines that gave none. `chosen` overrides the choice of columns.
 * What it throws is a sentence for the user.
 */
export function readFirmList(source: ListSource, chosen?: Roles<FirmRole>): FirmList {
  const table = readTable(source, countFirmHeadings);
  const roles = chosen ?? chooseFirmColumns(table);
  const headings = table.header ? textsOf(table.header).filter(Boolean).length : 0;
  const hasColumns = Boolean(chosen) || headings > 1 || roles.filter(Boolean).length > 1;
  const isFreeLine = (row: ListRow) => !hasColumns || (headings < 2 && row.cells.length === 1);
  const quote = (row: ListRow) => textsOf(row).filter(Boolean).join(', ');
  const entries = table.rows
    .filter((row) => !COMMENT.test(quote(row)))
    .map((row) => (isFreeLine(row) ? readLine(row) : readColumns(row, roles)));
  const directories = directoriesIn(entries);
  const list: FirmList = { firms: [], skipped: [], ...(hasColumns && { columns: { table, roles } }) };
  const listed = new Map<string, { firm: ListedFirm; line: number }>();

  /** Adds a firm, or gives the reason for skipping it. Of a site's home page and a deeper page, the deeper is kept. */
  function add(url: URL, name: string | undefined, line: number): string | undefined {
    const host = hostOf(url);
    const earlier = listed.get(host + pathOf(url)) ?? listed.get(host);
    const isDeeper = earlier && pathOf(url) !== '' && pathOf(new URL(earlier.firm.url)) === '';
    if (earlier && isDeeper) earlier.firm.url = url.href;
    if (earlier && (isDeeper || listed.has(host + pathOf(url)))) {
      listed.set(host + pathOf(url), earlier);
      return `the same firm as on line ${earlier.line}`;
    }
    const entry = { firm: name ? { url: url.href, name } : { url: url.href }, line };
    listed.set(host + pathOf(url), entry).set(host, earlier ?? entry);
    if (list.firms.push(entry.firm) <= LIMITS.firmListFirms) return undefined;
    throw new LimitError(`A list may have up to ${LIMITS.firmListFirms.toLocaleString('en')} firms. Split this one.`);
  }

  const skip = (row: ListRow, reason: string, text = quote(row)) =>
    list.skipped.push({ line: row.line, text: text.slice(0, MAX_QUOTE), reason });
  for (const { row, urls, name } of entries) {
    if (urls.length === 0) skip(row, whyNoAddress(row));
    for (const url of urls) {
      const isElsewhere = cannotBeFirm(url) || (directories.has(hostOf(url)) && pathOf(url) !== '');
      const reason = isElsewhere ? `a page on ${hostOf(url)}, not the firm's own site` : add(url, name, row.line);
      if (reason) skip(row, reason, urls.length > 1 ? url.href : undefined);
    }
  }
  for (const row of table.outside) if (readLine(row).urls.length > 0) skip(row, 'outside the table');
  return list;
}
