import { anyOf, phrases, wordsOf } from '../model/vocabulary';
import { addressesIn, type ListRow } from './firm-list-rows';

/** What a header row says about the rows below it. */
export interface Header {
  /** Its position among the rows. */
  index: number;
  /** The columns of addresses: the portfolio's before the website's. */
  addresses: number[];
  name: number | undefined;
}

const ADDRESS =
  anyOf(`url, urls, website, websites, web, site, sites, domain, domains, homepage, home page, link, links,
  webseite, internet, domaine, sitio, sito, address, addresses`);
const NOT_THE_SITE = anyOf('mail, email, street, postal, office, linkedin, twitter, crunchbase, logo, source, notes');
const NAME = anyOf(
  'name, names, firm, firms, investor, investors, fund, company, organization, organisation, firma, nom, nombre',
);
const NOT_THE_NAME = anyOf('contact, partner, first, last, type, size, id');
/** With the words above, all that a header's cell may hold. A firm called "Web Ventures" is no header. */
const QUALIFIERS = phrases('portfolio, page, s, main, primary, official, vc, home, account, adresse, or');
const ROWS_SEARCHED = 20;

function namesAddresses(words: string): boolean {
  const isKnown = (word: string): boolean => ADDRESS.test(word) || NAME.test(word) || QUALIFIERS.has(word);
  return (ADDRESS.test(words) || words.startsWith('portfolio')) && words.split(' ').every(isKnown);
}

function headerAt({ cells }: ListRow, index: number): Header | undefined {
  const labels = cells.slice(0, 500).map((cell) => (cell.length <= 40 ? wordsOf(cell, true) : ''));
  const columns = [...labels.keys()];
  const label = (column: number): string => labels[column] ?? '';
  const addresses = columns.filter((column) => namesAddresses(label(column)) && !NOT_THE_SITE.test(label(column)));
  if (addresses.length === 0 || cells.some((cell) => addressesIn(cell).urls.length > 0)) return undefined;
  const rank = (column: number): number => (label(column).includes('portfolio') ? 0 : 1);
  const name = columns.find(
    (column) => !addresses.includes(column) && NAME.test(label(column)) && !NOT_THE_NAME.test(label(column)),
  );
  return { index, addresses: addresses.sort((a, b) => rank(a) - rank(b)), name };
}

/** The header, under any title rows. One counts only if its columns hold addresses and no list stands above it. */
export function findHeader(rows: ListRow[]): Header | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const isListed = ({ cells }: ListRow, columns: number[]): boolean =>
    columns.some((column) => addressesIn(cells[column] ?? '').urls.length > 0);
  const isBareAddress = ({ cells }: ListRow): boolean =>
    cells.some((cell) => cell !== '' && addressesIn(cell).rest === '');
  const start = top.findIndex(isBareAddress);
  return top
    .slice(0, start < 0 ? undefined : start)
    .map(headerAt)
    .findLast((header) => header && rows.slice(header.index + 1).some((row) => isListed(row, header.addresses)));
}
