import { bareSection } from '../../discovery/classify/sections';
import { squash } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import type { Cell } from '../columns/card';
import { kindOf, type RowLink } from '../columns/row-links';
import { isFullDate } from '../fields/facts';
import { isOnlyIndustry } from '../fields/industries';
import { hasGivenName, isJobTitle, looksLikePerson } from '../fields/people';
import { readTag } from '../fields/read-topic';
import { topicOfLabel } from '../fields/topics';
import type { NamedGrid } from './list';

const DEAL_TOPICS = new Set<Topic | undefined>([
  'industry',
  'stage',
  'status',
  'investmentYear',
  'foundedYear',
  'founders',
  'ceo',
  'exitYear',
]);

/** A row as far as it is read for judging what it is. */
export interface SampleRow {
  name: string | undefined;
  isBacked: boolean;
  /** The name is printed as a text of its own. */
  printed: boolean;
  cells: Cell[];
  links: RowLink[];
  statesDeal: boolean;
}

export const ownSites = ({ links }: SampleRow): Set<string> =>
  new Set(links.filter((link) => link.target === 'site' && link.rows < 4).map((link) => link.identity));
export const ownPages = ({ links }: SampleRow): RowLink[] =>
  links.filter((link) => link.target === 'own' && link.rows < 4);
export const companyPages = (row: SampleRow): Set<string> =>
  new Set(
    ownPages(row)
      .filter((link) => kindOf(link) === 'company')
      .map((link) => link.identity),
  );
const leadsToCompany = (row: SampleRow): boolean => ownSites(row).size > 0 || companyPages(row).size > 0;
const texts = ({ cells }: SampleRow): Cell[] => cells.filter((cell) => cell.kind === 'text' && !cell.label);

/** About half of all people's names begin with a given name that we know, and almost no company's does. */
export const hasPersonsName = (row: SampleRow): boolean => hasGivenName(row.name ?? '');

export function isPerson(row: SampleRow): boolean {
  // A name in another script has no name source in a link.
  if (leadsToCompany(row) && (row.isBacked || !/[a-z]/i.test(row.name ?? 'a'))) return false;
  // The deal partner's photo and title are on some company cards.
  if (
    !hasPersonsName(row) &&
    row.cells.some((cell) => cell.text.length < 40 && cell.kind !== 'classes' && hasGivenName(cell.text))
  )
    return false;
  const hasProfile = row.links.some(
    ({ url }) =>
      /^\/in\/|\/(?:team|people|person|staff|author)s?\//.test(url.pathname) &&
      squash(url.pathname).includes(squash(row.name?.split(' ')[0] ?? '')),
  );
  const hasJob =
    row.cells.some((cell) => cell.label?.topic === 'people' && cell.text.startsWith(row.name ?? '')) ||
    texts(row).some(
      (cell) => cell.text !== row.name && (isJobTitle(cell.text) || /^(?:co-?)?founder|^CEO/i.test(cell.text)),
    );
  return (hasProfile || hasJob) && (row.name === undefined || looksLikePerson(row.name) || !/[a-z]/i.test(row.name));
}

export function isArticle(row: SampleRow): boolean {
  const isHeadline = (link: RowLink): boolean =>
    link.url.pathname.split('-').length > 5 || (link.target === 'own' && kindOf(link) === 'avoid');
  const isDated = texts(row).some((cell) => isFullDate(cell.text));
  // Some sites keep their companies as blog posts, or link each to "why we invested".
  const isShortName = row.printed && (row.name ?? '').split(' ').length <= 3;
  const isTitledByName = isShortName && (row.isBacked || !isDated);
  if (row.links.some(isHeadline) && !isTitledByName && !(leadsToCompany(row) && row.isBacked)) return true;
  return !leadsToCompany(row) && !row.statesDeal && isDated && !isShortName;
}

/** A filter, a sector tile or an office. */
export function isTag(row: SampleRow): boolean {
  const { name } = row;
  if (!name || ownSites(row).size > 0) return false;
  return (
    readTag(name).length > 0 ||
    isOnlyIndustry(name) ||
    topicOfLabel(name) !== undefined ||
    bareSection(wordsOf(name)) !== undefined
  );
}

/** A row of a grid, or a whole section, taken for one card. */
export function holdsSeveral(row: SampleRow): boolean {
  if (companyPages(row).size > 1) return true;
  const sites = row.links.filter((link) => link.target === 'site' && link.rows < 4);
  const alike = sites.filter((link) => link.cell.place === sites[0]?.cell.place);
  return (
    new Set(alike.map((link) => link.identity)).size > 1 && row.cells.filter((cell) => cell.kind === 'file').length > 1
  );
}

export function sampleRowReader({ grid, links, names }: NamedGrid): (row: number) => SampleRow {
  const dealColumns = grid.columns.filter((column) =>
    DEAL_TOPICS.has(
      column.label?.topic ??
        (column.distinct > 1 && column.hint !== 'industry' && column.hint !== 'investmentYear'
          ? column.hint
          : undefined),
    ),
  );
  return (index) => {
    const cells = grid.columns.flatMap((column) => column.cells[index] ?? []);
    const named = names.rows[index];
    const isDealTag = (cell: Cell): boolean =>
      cell.kind === 'text' &&
      cell !== named?.cell &&
      cell.text.length < 30 &&
      readTag(cell.text).some(({ field }) => field === 'stage' || field === 'status');
    const statesDeal = dealColumns.some((column) => column.cells[index]) || cells.some(isDealTag);
    return {
      name: named?.name,
      printed: named?.from === 'text',
      isBacked: (named?.backedBy.length ?? 0) > 0,
      cells,
      links: links[index] ?? [],
      statesDeal,
    };
  };
}
