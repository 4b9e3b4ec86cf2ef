import { bareSection } from '../../discovery/classify/sections';
import { groupBy, mapDefined } from '../../text/grouping';
import { squash } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import { PHRASE_WORDS, THEME_WORDS } from '../../vocabulary/rows';
import { BLOG_TERM_PATH } from '../../vocabulary/sections';
import { wordsOf } from '../../vocabulary/words';
import type { Cell } from '../columns/card';
import { addressKindOf, type RowLink } from '../columns/row-links';
import { isFullDate } from '../fields/facts';
import { soundsLikeIndustry } from '../fields/industries';
import { hasGivenName, isJobTitle, looksLikePerson } from '../fields/people';
import { readTag } from '../fields/read-topic';
import { topicOfLabel } from '../fields/topics';
import type { InvestorKeys } from '../names/investor';
import { isSentence } from '../names/tidy';
import type { NamedGrid } from './list';

const HOLDING_TOPICS = new Set<Topic | undefined>(['stage', 'status', 'investmentYear', 'exitYear']);
const DEAL_TOPICS = new Set<Topic | undefined>([...HOLDING_TOPICS, 'industry', 'foundedYear', 'founders', 'ceo']);
/** A carousel's clones and a company in two tabs repeat a link, but not this often. */
const SHARED_BY = 4;
const MAX_WORDS_READ = 200;

/** A row as far as it is read for judging what it is. */
export interface SampleRow {
  name: string | undefined;
  isBacked: boolean;
  /** The name is printed as a text of its own. */
  printed: boolean;
  cells: Cell[];
  links: RowLink[];
  /** It gives a sector, people or a year under a label, or a round or status. */
  statesDeal: boolean;
  /** It gives what only a holding has: a round, a status or a year of investment. */
  statesRoundOrStatus: boolean;
  /** It gives one of those under a label, as an article or a job with a tag does not. */
  labelsHolding: boolean;
  /** The names of the other sites that it links to. */
  ownSites: Set<string>;
  /** The investor's pages about companies that it links to. */
  companyPages: Set<string>;
  /** Cache of `openingWords`. */
  words: string | undefined;
}

export const ownPages = ({ links }: SampleRow): RowLink[] => links.filter((link) => link.target === 'own');
const leadsToCompany = (row: SampleRow): boolean => row.ownSites.size > 0 || row.companyPages.size > 0;
const texts = ({ cells }: SampleRow): Cell[] => cells.filter((cell) => cell.kind === 'text' && !cell.label);

/** The start of a row's text, as words. */
export function openingWords(row: SampleRow): string {
  row.words ??= wordsOf(
    mapDefined(row.cells, ({ kind, text }) => (kind === 'text' ? text : undefined))
      .join(' ')
      .slice(0, MAX_WORDS_READ),
  );
  return row.words;
}

/** Its name is a headline, a slogan or a caption. */
export const isPhrase = ({ name = '' }: SampleRow): boolean =>
  name.includes(' ') && (PHRASE_WORDS.test(wordsOf(name)) || isSentence(name));

/** It is the firm itself, or one of its funds, programmes or offices. */
export function bearsFirmsName({ name = '' }: SampleRow, investor: InvestorKeys): boolean {
  const whole = squash(name);
  return investor.some(
    (key) => whole.startsWith(key) && (key.length > 4 || whole === key || squash(name.split(' ', 1)[0] ?? '') === key),
  );
}

/** About half of all people's names begin with a given name that we know, and almost no company's does. */
export const hasPersonsName = (row: SampleRow): boolean => hasGivenName(row.name ?? '');

export function isPersonRow(row: SampleRow): boolean {
  // No link can bear out a name in another script, so there the link alone counts.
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

export function isArticleRow(row: SampleRow): boolean {
  const isHeadline = (link: RowLink): boolean =>
    link.url.pathname.split('-').length > 5 || (link.target === 'own' && addressKindOf(link) === 'avoid');
  const isDated = texts(row).some((cell) => isFullDate(cell.text));
  // Some sites keep their companies as blog posts, or link each to "why we invested".
  const isShortName = row.printed && (row.name ?? '').split(' ').length <= 3;
  const isTitledByName = isShortName && (row.isBacked || !isDated);
  if (row.links.some(isHeadline) && !isTitledByName && !(leadsToCompany(row) && row.isBacked)) return true;
  return !leadsToCompany(row) && !row.statesDeal && isDated && !isShortName;
}

/** Whether a name is that of a filter, an index's letter, a sector, an office or a kind of deal. */
export const isTagName = (name: string): boolean =>
  /^[a-z]$/i.test(name) ||
  readTag(name).length > 0 ||
  wordsOf(name)
    .split(' ')
    .every((word) => THEME_WORDS.test(word) || soundsLikeIndustry(word)) ||
  topicOfLabel(name) !== undefined ||
  bareSection(wordsOf(name)) !== undefined;

export function isTagRow(row: SampleRow): boolean {
  if (!row.name || row.ownSites.size > 0) return false;
  const pages = ownPages(row);
  return isTagName(row.name) || (pages.length > 0 && pages.every(({ url }) => BLOG_TERM_PATH.test(url.pathname)));
}

/** Each of its texts, the name among them, has a counterpart at the same place in the markup. */
function repeatsItself(row: SampleRow): boolean {
  const places = [...groupBy(texts(row), ({ place }) => [place]).values()];
  const names = places.find((cells) => cells.some(({ text }) => text === row.name));
  return (
    places.length > 1 &&
    places.every((cells) => cells.length === names?.length) &&
    (names ?? []).some((cell) => cell.text !== row.name)
  );
}

/** A row of a grid, or a whole section, taken for one card. */
export function holdsSeveral(row: SampleRow): boolean {
  if (row.companyPages.size > 1 || repeatsItself(row)) return true;
  const sites = row.links.filter((link) => link.target === 'site');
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
    const cells = mapDefined(grid.columns, (column) => column.cells[index]);
    const named = names.rows[index];
    const isDealTag = (cell: Cell): boolean =>
      cell.kind === 'text' &&
      cell !== named?.cell &&
      cell.text.length < 30 &&
      readTag(cell.text).some(({ field }) => field === 'stage' || field === 'status');
    const stated = dealColumns.filter((column) => column.cells[index]);
    const labelsHolding = stated.some(({ label }) => HOLDING_TOPICS.has(label?.topic));
    const statesRoundOrStatus = labelsHolding || cells.some(isDealTag);
    // A link that many rows have, or all, is none of theirs.
    const own = (links[index] ?? []).filter((link) => link.rows < Math.max(2, Math.min(SHARED_BY, grid.size)));
    const identities = (test: (link: RowLink) => boolean): Set<string> =>
      new Set(mapDefined(own, (link) => (test(link) ? link.identity : undefined)));
    return {
      name: named?.name,
      printed: named?.from === 'text',
      isBacked: (named?.backedBy.length ?? 0) > 0,
      cells,
      links: own,
      ownSites: identities((link) => link.target === 'site'),
      companyPages: identities((link) => link.target === 'own' && addressKindOf(link) === 'company'),
      words: undefined,
      statesDeal: stated.length > 0 || statesRoundOrStatus,
      statesRoundOrStatus,
      labelsHolding,
    };
  };
}
