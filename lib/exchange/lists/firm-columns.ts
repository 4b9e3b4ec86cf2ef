import { shareOf } from '../../text/grouping';
import { mayHostInvestor, sameSite } from '../../text/hosts';
import { domainMatch } from '../../text/names';
import {
  ADDRESS_HEADERS,
  DEAL_HEADERS,
  FIRM_HEADERS,
  FIRM_KINDS,
  HEADER_QUALIFIERS,
  INVESTOR_HEADERS,
  NAME_HEADERS,
  NOT_THE_NAME,
  NOT_THE_SITE,
  PORTFOLIO_HEADERS,
} from '../../vocabulary/list-headers';
import { wordsOf } from '../../vocabulary/words';
import { addressesOf } from './addresses';
import type { ListCell } from './source';
import { bestColumn, type CountHeadings, type Roles, sampleColumns, type Table } from './table';

export const FIRM_ROLES = { name: 'Firm’s name', website: 'Website', portfolio: 'Portfolio page' } as const;

export type FirmRole = keyof typeof FIRM_ROLES;

const LONGEST_HEADING = 60;
const LONGEST_NAME = 80;

const headingOf = (text = ''): string => (text.length <= LONGEST_HEADING ? wordsOf(text, true) : '');
const isHeading = (words: string): boolean =>
  [ADDRESS_HEADERS, NAME_HEADERS, FIRM_HEADERS, PORTFOLIO_HEADERS].some((list) => list.test(words));

/** A firm may be called "Web Ventures", so a header has two headings, or one with no other word in it. */
export const countFirmHeadings: CountHeadings = (texts) => {
  const headings = texts.map(headingOf).filter(isHeading);
  const isPlain = (words: string) => words.split(' ').every((word) => isHeading(word) || HEADER_QUALIFIERS.has(word));
  return headings.length > 1 || headings.some(isPlain) ? headings.length : 0;
};

interface Column {
  index: number;
  heading: string;
  /** By row: the cell's first address that can be a firm's, and its words. */
  urls: (URL | undefined)[];
  names: string[];
  /** The share of the filled cells that are one address and no more. */
  bare: number;
  /** The share of all cells that hold an address. */
  covered: number;
}

function describe(cells: ListCell[], index: number, heading: string): Column {
  const read = cells.map(addressesOf);
  const urls = read.map((cell) => cell.urls.find(({ hostname }) => mayHostInvestor(hostname)));
  const names = read.map(({ rest }) => (rest.length <= LONGEST_NAME && /\p{L}/u.test(rest) ? rest : ''));
  const filled = [...cells.keys()].filter((row) => cells[row]?.text);
  const isBare = (row: number) =>
    Boolean(urls[row] && read[row]?.urls.length === 1 && (!names[row] || cells[row]?.link));
  return { index, heading, urls, names, bare: shareOf(filled, isBare), covered: shareOf(urls, Boolean) };
}

/** The share of one column's addresses that bear the name in the other. */
function agreement({ names }: Column, { urls }: Column): number {
  const rows = [...urls.keys()].filter((row) => urls[row]);
  return shareOf(rows, (row) => Boolean(names[row] && domainMatch(names[row], urls[row]?.hostname ?? '')));
}

const bestAgreement = (names: Column[], addresses: Column): number =>
  Math.max(0, ...names.map((column) => agreement(column, addresses)));

const namesFirms = ({ heading }: Column): boolean =>
  (FIRM_HEADERS.test(heading) || NAME_HEADERS.test(heading)) && !NOT_THE_NAME.test(heading);

function chooseWebsite(columns: Column[], names: Column[]): Column | undefined {
  const open = columns.filter(({ heading }) => !PORTFOLIO_HEADERS.test(heading));
  const headed = open.filter(({ heading }) => ADDRESS_HEADERS.test(heading));
  const candidates = headed.length > 0 ? headed : open.filter(({ bare }) => bare >= 0.5);
  return bestColumn(candidates, (column) =>
    column.covered > 0
      ? column.covered + column.bare + bestAgreement(names, column) + 2 * Number(FIRM_HEADERS.test(column.heading))
      : 0,
  );
}

/** A column headed "Portfolio" may as well list companies, so its addresses must be called so, or be the firm's. */
function choosePortfolio(columns: Column[], names: Column[], website: Column | undefined): Column | undefined {
  return columns.find((column) => {
    if (column === website || column.bare < 0.5) return false;
    const pages = column.urls.flatMap((url, row) => (url ? { url, home: website?.urls[row] } : []));
    const isOnSite = shareOf(pages, ({ url, home }) => !!home && sameSite(url, home) && url.pathname !== '/') > 0.5;
    if (!PORTFOLIO_HEADERS.test(column.heading)) return isOnSite && column.heading === '';
    return isOnSite || ADDRESS_HEADERS.test(column.heading) || bestAgreement(names, column) > 0.5;
  });
}

/** Without a heading, a name agrees with the address, or stands before it and differs from row to row. */
function chooseName(names: Column[], address: Column, hasHeader: boolean): Column | undefined {
  return bestColumn(names, (column) => {
    const filled = column.names.filter((name) => name && !FIRM_KINDS.has(wordsOf(name)));
    const agrees = agreement(column, address);
    if (filled.length === 0) return 0;
    if (namesFirms(column)) return 2 + Number(FIRM_HEADERS.test(column.heading)) + 2 * agrees;
    if (agrees < 0.5 && (hasHeader || column.index > address.index)) return 0;
    return agrees + new Set(filled).size / column.names.length;
  });
}

/** Which columns give a firm's name, website and portfolio page, by their headings and their values. */
export function chooseFirmColumns(table: Table): Roles<FirmRole> {
  const all = sampleColumns(table).map((cells, index) =>
    describe(cells, index, headingOf(table.header?.cells[index]?.text)),
  );
  // Beside a column of investors, "Company" or "Name" is what they invested in.
  const investors = all.filter((column) => namesFirms(column) && INVESTOR_HEADERS.test(column.heading));
  const isDeal = (column: Column) =>
    DEAL_HEADERS.test(column.heading) ||
    (investors.length > 0 && namesFirms(column) && !FIRM_HEADERS.test(column.heading));
  const deals = all.filter(isDeal);
  const names = all.filter((column) => !isDeal(column) && !NOT_THE_SITE.test(column.heading));
  const addresses = all.filter(
    (column) =>
      !NOT_THE_SITE.test(column.heading) &&
      !DEAL_HEADERS.test(column.heading) &&
      bestAgreement(deals, column) <= bestAgreement(names, column),
  );
  const website = chooseWebsite(addresses, names);
  const portfolio = choosePortfolio(addresses, names, website);
  const address = website ?? portfolio;
  const others = names.filter((column) => column !== website && column !== portfolio);
  const name = address ? chooseName(others, address, Boolean(table.header)) : others.find(namesFirms);
  return all.map((column) =>
    column === website ? 'website' : column === portfolio ? 'portfolio' : column === name ? 'name' : undefined,
  );
}
