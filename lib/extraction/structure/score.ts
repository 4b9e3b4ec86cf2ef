import { addressKind } from '../../discovery/addresses';
import { isJobTitle, looksLikePerson } from '../fields/people';
import { readTag } from '../fields/read-topic';
import { isFund } from '../fields/stage';
import type { Topic } from '../fields/topics';
import type { Cell } from '../grid/cell';
import type { RowLink } from '../grid/row-links';
import type { List } from './list';
import type { Subject } from './subjects';

/** How much a list looks like a portfolio. `score` is in log odds, so 0 is an even chance. */
export interface Verdict {
  list: List;
  score: number;
  /** About how many different companies it names. */
  companies: number;
  /** How many kinds of thing a typical row holds. It decides between a card and its parts. */
  richness: number;
  /** What the rows are, where there is evidence that they are not companies. */
  against: Subject | undefined;
}

/** What each trait adds to the log odds when every row has it. */
const WEIGHTS = {
  start: -3.4,
  perDoubling: 0.5,
  tooFew: -1,
  ownSite: 2.3,
  companyPage: 2.2,
  otherPage: 0.6,
  picture: 0.7,
  logo: 0.5,
  witnessed: 1,
  dealFacts: 1.3,
  person: -5,
  article: -4,
  fund: -4,
  severalCompanies: -3,
  unnamed: -2.5,
  headedPortfolio: 1.5,
  underPortfolio: 0.6,
  headedOther: -4.5,
  markedPortfolio: 0.9,
  markedOther: -2,
  navigation: -5,
} as const;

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
const FULL_DATE =
  /^(?:\d{1,2}\.? \p{L}{3,9}\.?,? 20\d\d|\p{L}{3,9}\.? \d{1,2}(?:st|nd|rd|th)?,? 20\d\d|20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:20)?\d\d)$|\bmin read\b/u;

interface Row {
  name: string | undefined;
  witnessed: boolean;
  cells: Cell[];
  links: RowLink[];
  statesDeal: boolean;
}

const ownSites = ({ links }: Row): Set<string> =>
  new Set(links.filter((link) => link.leads === 'site' && link.rows < 4).map((link) => link.identity));
const ownPages = ({ links }: Row): RowLink[] => links.filter((link) => link.leads === 'own' && link.rows < 4);
const companyPages = (row: Row): Set<string> =>
  new Set(
    ownPages(row)
      .filter((link) => addressKind(link.url) === 'company')
      .map((link) => link.identity),
  );
const leadsToCompany = (row: Row): boolean => ownSites(row).size > 0 || companyPages(row).size > 0;
const texts = ({ cells }: Row): Cell[] => cells.filter((cell) => cell.kind === 'text' && !cell.label);

function isPerson(row: Row): boolean {
  if (leadsToCompany(row) && row.witnessed) return false;
  const hasProfile = row.links.some(({ url }) =>
    /^\/in\/|\/(?:team|people|person|staff|author)s?\//.test(url.pathname),
  );
  const hasJob = texts(row).some(
    (cell) => cell.text !== row.name && (isJobTitle(cell.text) || /^(?:co-?)?founder|^CEO/i.test(cell.text)),
  );
  return (hasProfile || hasJob) && (row.name === undefined || looksLikePerson(row.name) || !/[a-z]/i.test(row.name));
}

function isArticle(row: Row): boolean {
  const isHeadline = (link: RowLink): boolean =>
    link.url.pathname.split('-').length > 5 || (link.leads === 'own' && addressKind(link.url) === 'avoid');
  if (row.links.some(isHeadline) && !(leadsToCompany(row) && row.witnessed)) return true;
  return !leadsToCompany(row) && !row.statesDeal && texts(row).some((cell) => FULL_DATE.test(cell.text));
}

/** A row of a grid, or a whole section, taken for one card. */
const holdsSeveral = (row: Row): boolean =>
  companyPages(row).size > 1 ||
  (ownSites(row).size > 1 &&
    row.cells.filter((cell) => cell.kind === 'file').length > 1 &&
    ownSites(row).size >= row.links.length / 3);

function rowsOf(list: List): Row[] {
  const { grid, links, names } = list.sample();
  const dealColumns = grid.columns.filter((column) =>
    DEAL_TOPICS.has(
      column.label?.topic ??
        (column.distinct > 1 && column.hint !== 'industry' && column.hint !== 'investmentYear'
          ? column.hint
          : undefined),
    ),
  );
  return links.map((rowLinks, index) => {
    const cells = grid.columns.flatMap((column) => column.cells[index] ?? []);
    const named = names.rows[index];
    const isDealTag = (cell: Cell): boolean =>
      cell.kind === 'text' &&
      cell !== named?.cell &&
      cell.text.length < 30 &&
      readTag(cell.text).some(({ field }) => field === 'stage' || field === 'status');
    const statesDeal = dealColumns.some((column) => column.cells[index]) || cells.some(isDealTag);
    return { name: named?.name, witnessed: (named?.backedBy.length ?? 0) > 0, cells, links: rowLinks, statesDeal };
  });
}

function contextScore({ headed, marked, candidate }: List): number {
  const asPortfolio = candidate?.headedDirectly ? WEIGHTS.headedPortfolio : WEIGHTS.underPortfolio;
  const byHeading = headed && (headed === 'portfolio' ? asPortfolio : WEIGHTS.headedOther);
  const byMarkup =
    marked &&
    (marked === 'portfolio'
      ? WEIGHTS.markedPortfolio
      : marked === 'navigation'
        ? WEIGHTS.navigation
        : WEIGHTS.markedOther);
  return (byHeading ?? 0) + (byMarkup ?? 0);
}

/** Judges a list by a sample of its rows and by what stands around it. */
export function judge(list: List): Verdict {
  const rows = rowsOf(list);
  const share = (test: (row: Row) => boolean): number => rows.filter(test).length / rows.length;
  const companies = (new Set(rows.flatMap((row) => row.name?.toLowerCase() ?? [])).size / rows.length) * list.size;
  const isPicture = (cell: Cell): boolean => cell.kind === 'file' || cell.node?.tag === 'img';
  const [people, articles] = [share(isPerson), share(isArticle)];
  const traits = [
    WEIGHTS.start + WEIGHTS.perDoubling * Math.log2(Math.min(Math.max(companies, 1), 128)),
    rows.reduce(
      (sum, row) =>
        sum +
        (ownSites(row).size > 0
          ? WEIGHTS.ownSite
          : companyPages(row).size > 0
            ? WEIGHTS.companyPage
            : ownPages(row).length > 0
              ? WEIGHTS.otherPage
              : 0),
      0,
    ) / rows.length,
    WEIGHTS.picture * share((row) => row.cells.some(isPicture)),
    WEIGHTS.logo * share((row) => row.cells.some((cell) => cell.kind !== 'text' && /logo/i.test(cell.text))),
    WEIGHTS.witnessed * share((row) => row.witnessed),
    WEIGHTS.dealFacts * share((row) => row.statesDeal),
    WEIGHTS.person * people,
    WEIGHTS.article * articles,
    WEIGHTS.fund * share((row) => isFund(row.name ?? '')),
    WEIGHTS.severalCompanies * share(holdsSeveral),
    WEIGHTS.unnamed * share((row) => row.name === undefined),
    companies < 3 ? WEIGHTS.tooFew : 0,
    contextScore(list),
  ];
  const said = [list.headed, list.marked].find((subject) => subject && subject !== 'portfolio');
  const kinds = rows.map(
    (row) => new Set(row.cells.filter((cell) => cell.kind !== 'classes').map((cell) => cell.place)).size,
  );
  return {
    list,
    score: companies === 0 ? -9 : traits.reduce((sum, trait) => sum + trait, 0),
    companies,
    richness: kinds.sort((a, b) => a - b)[kinds.length >> 1] ?? 0,
    against: people > 0.5 ? 'people' : articles > 0.5 ? 'articles' : said,
  };
}
