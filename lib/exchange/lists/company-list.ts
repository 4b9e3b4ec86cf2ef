import type { ListedCompany } from '../../companies/match';
import { shareOf } from '../../text/grouping';
import { isThirdPartyHost } from '../../text/hosts';
import { domainMatch } from '../../text/names';
import { isDomain, siteOf } from '../../text/sites';
import {
  ADDRESS_HEADERS,
  COMPANY_HEADERS,
  FIRM_HEADERS,
  NAME_HEADERS,
  NOT_THE_NAME,
  NOT_THE_SITE,
  OTHER_HEADERS,
} from '../../vocabulary/list-headers';
import { wordsOf } from '../../vocabulary/words';
import { addressesOf, isAddressCell } from './addresses';
import { cellOf, type ListCell, type ListRow, type ListSource } from './source';
import { bestColumn, type CountHeadings, type Roles, readTable, sampleColumns, type Table } from './table';

export const COMPANY_ROLES = { name: 'Company’s name', website: 'Website' } as const;

export type CompanyRole = keyof typeof COMPANY_ROLES;

/** A user's list of companies, with every row and column that it came with. */
export interface CompanyTable {
  table: Table;
  roles: Roles<CompanyRole>;
}

const HEADINGS = [COMPANY_HEADERS, NAME_HEADERS, ADDRESS_HEADERS, OTHER_HEADERS];
const MOST_WORDS = 4;

const headingOf = (text = ''): string => wordsOf(text, true);
const isHeading = (words: string): boolean =>
  words.split(' ').length <= MOST_WORDS && HEADINGS.some((list) => list.test(words));

/** A company may be called "Blue Bottle Company", so a header has two headings, or one with no other word in it. */
const countHeadings: CountHeadings = (texts) => {
  const headings = texts.map(headingOf).filter(isHeading);
  return headings.length > 1 || headings.some((words) => words.split(' ').every(isHeading)) ? headings.length : 0;
};

/** The company's own domain in a cell. A profile at a network or a directory is none, unless the company is that site. */
function domainIn(cell: ListCell, name = ''): string | undefined {
  const isOwn = ({ hostname, pathname }: URL) =>
    !isThirdPartyHost(hostname) || (pathname === '/' && (!name || domainMatch(name, hostname) === 'spells'));
  return addressesOf(cell).urls.filter(isOwn).map(siteOf).find(isDomain);
}

interface Column {
  heading: string;
  cells: ListCell[];
}

const isOfInvestor = (heading: string): boolean => FIRM_HEADERS.test(heading) && !COMPANY_HEADERS.test(heading);

function websiteScore({ heading, cells }: Column): number {
  const filled = cells.filter(({ text }) => text);
  const addresses = shareOf(filled, (cell) => isAddressCell(cell) && domainIn(cell) !== undefined);
  if (addresses === 0 || NOT_THE_SITE.test(heading) || isOfInvestor(heading)) return 0;
  return ADDRESS_HEADERS.test(heading) ? 1 + addresses : addresses >= 0.5 ? addresses : 0;
}

function nameScore({ heading, cells }: Column, website: Column | undefined): number {
  const names = new Set(cells.flatMap(({ text }) => (/\p{L}/u.test(text) && !text.includes('@') ? text : [])));
  if (names.size === 0 || NOT_THE_NAME.test(heading) || NOT_THE_SITE.test(heading)) return 0;
  const agreement = shareOf([...cells.keys()], (row) => {
    const domain = website && domainIn(website.cells[row] ?? cellOf(''));
    return Boolean(domain && domainMatch(cells[row]?.text ?? '', domain));
  });
  const saysCompany = COMPANY_HEADERS.test(heading);
  // Under the heading of something else, only the websites can show that these are the names.
  if (!saysCompany && (FIRM_HEADERS.test(heading) || OTHER_HEADERS.test(heading)))
    return agreement > 0.3 ? agreement : 0;
  const isVaried = names.size > cells.length / 2;
  return 2 * Number(saysCompany) + Number(NAME_HEADERS.test(heading)) + 2 * agreement + Number(isVaried) / 2;
}

function chooseColumns(table: Table): Roles<CompanyRole> {
  const columns = sampleColumns(table).map((cells, at) => ({
    cells,
    heading: headingOf(table.header?.cells[at]?.text),
  }));
  const website = bestColumn(columns, websiteScore);
  const name = bestColumn(columns, (column) => (column === website ? 0 : nameScore(column, website)));
  return columns.map((column) => (column === website ? 'website' : column === name ? 'name' : undefined));
}

/** `chosen` overrides the choice of columns. What it throws is a sentence for the user. */
export function readCompanyList(source: ListSource, chosen?: Roles<CompanyRole>): CompanyTable {
  const table = readTable(source, countHeadings);
  if (table.rows.length === 0) throw new Error('The list has no rows.');
  const roles = chosen ?? chooseColumns(table);
  if (!chosen && !roles.some(Boolean))
    throw new Error('No column holds companies’ names or websites. Head one “Company” or “Website”.');
  return { table, roles };
}

/** The company that a row stands for. A name that is a link, or written as a domain, gives the domain too. */
export function companyIn({ cells }: ListRow, roles: Roles<CompanyRole>): ListedCompany {
  const [named = cellOf(''), site = cellOf('')] = [cells[roles.indexOf('name')], cells[roles.indexOf('website')]];
  const name = named.text || (site.link || !isAddressCell(site) ? site.text : '');
  const domain = domainIn(site, named.text) ?? (isAddressCell(named) ? domainIn(named) : undefined);
  return { name: name || undefined, domain };
}
