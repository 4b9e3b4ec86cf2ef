import {
  ADDRESS_HEADERS,
  HEADER_QUALIFIERS,
  NAME_HEADERS,
  NOT_THE_NAME,
  NOT_THE_SITE,
} from '../vocabulary/list-headers';
import { wordsOf } from '../vocabulary/words';
import { addressesIn, type ListRow } from './firm-list-rows';

/** What a header row says about the rows below it. */
export interface Header {
  /** Its position among the rows. */
  index: number;
  /** The columns of addresses: the portfolio's before the website's. */
  addresses: number[];
  name: number | undefined;
}

const ROWS_SEARCHED = 20;

function namesAddresses(words: string): boolean {
  const isKnown = (word: string): boolean =>
    ADDRESS_HEADERS.test(word) || NAME_HEADERS.test(word) || HEADER_QUALIFIERS.has(word);
  return (ADDRESS_HEADERS.test(words) || words.startsWith('portfolio')) && words.split(' ').every(isKnown);
}

function headerAt({ cells }: ListRow, index: number): Header | undefined {
  const labels = cells.slice(0, 500).map((cell) => (cell.length <= 40 ? wordsOf(cell, true) : ''));
  const columns = [...labels.keys()];
  const label = (column: number): string => labels[column] ?? '';
  const addresses = columns.filter((column) => namesAddresses(label(column)) && !NOT_THE_SITE.test(label(column)));
  if (addresses.length === 0 || cells.some((cell) => addressesIn(cell).urls.length > 0)) return undefined;
  const rank = (column: number): number => (label(column).includes('portfolio') ? 0 : 1);
  const name = columns.find(
    (column) => !addresses.includes(column) && NAME_HEADERS.test(label(column)) && !NOT_THE_NAME.test(label(column)),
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
