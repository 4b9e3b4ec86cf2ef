import { metadataOf } from '../../discovery/classify/metadata';
import { attributeOf, linkAround, type Page, type PageNode, receiptAt } from '../../page/tree';
import { keySimilarity, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import { wordsOf } from '../../vocabulary/words';
import type { Cell } from '../columns/card';
import { isHiddenBadge } from '../columns/cells';
import { claimsInRow } from '../columns/finding';
import type { Column } from '../columns/grid';
import { labelColumns, PRIORITY } from '../columns/labeller';
import { pairLabels } from '../columns/labels';
import { linksOf, type RowLink } from '../columns/row-links';
import { type Claim, claimsOf } from '../columns/values';
import { embeddedOrganisations } from '../embedded/lists';
import { type Fact, fact, isFullDate, titledPeople, yearsIn } from '../fields/facts';
import { isOnlyIndustry } from '../fields/industries';
import { isPeople, peopleIn } from '../fields/people';
import { factsInRound } from '../fields/prose';
import { batchYear, readTag, readTopic } from '../fields/read-topic';
import { topicOfLabel } from '../fields/topics';
import { gridOfData } from '../lists/list';
import type { Mention, MentionFinder } from '../markdown/parties';
import { atOnce } from '../steps';

/** Unlabelled tags count only this many texts from the name. */
const NEAR_THE_NAME = { before: 3, after: 12 };
const MAX_TAG = 60;
/** On a single page no column bears a class name out, and these are too often about something else. */
const UNSAFE_HINTS = new Set<Topic>(['description', 'investmentYear', 'role', 'name']);
/** The stage that is wanted is that of the investor's entry, so a stage labelled so is second best. */
const LATEST = /^(?:current|last|latest)/i;
const FILTER_ADDRESS = /[/?&_-](?:industr|sector|categor|tag|theme)\w*[/=]/i;

const linksToFilter = ({ node }: Cell): boolean => {
  const link = linkAround(node);
  return link !== undefined && FILTER_ADDRESS.test(attributeOf(link, 'href'));
};

/** "Winter 2022", "Investment · 2023". A year alone could date anything. */
function yearOfTag(text: string, previous: string): Fact[] {
  const [year = ''] = yearsIn(text);
  const isEntry = text === year ? topicOfLabel(previous) === 'investmentYear' : batchYear(text) !== undefined;
  return fact('investmentYear', isEntry ? year : undefined);
}

function readTagNearName(cell: Cell, hint: Topic | undefined): Fact[] {
  const { text } = cell;
  const isTrade = linksToFilter(cell) || (hint !== 'name' && text.split(/[,/]/).every(isOnlyIndustry));
  const topic = isTrade ? 'industry' : hint;
  return [
    ...readTag(text),
    ...factsInRound(text),
    ...(topic && !UNSAFE_HINTS.has(topic) ? readTopic(topic, text) : []),
  ];
}

const styleOf = ({ node }: Cell): string =>
  `${node?.tag}.${node?.className} ${node?.tag === 'td' && node.parent?.children.indexOf(node)}`;

/** A page's cells with their labels. What is set like the labels and unlike the values is a label whose value is empty. */
export function labelledCells(cells: Cell[], title: PageNode | undefined): Cell[] {
  // A word over the main heading, such as "Space", is a tag and not its label.
  const start = title?.tag === 'h1' ? cells.findIndex(({ node }) => node && node.id >= title.id) : 0;
  const paired = [cells.slice(0, start), cells.slice(start)].flatMap((part) => pairLabels(part));
  const values = paired.filter(({ label }) => label);
  const labels = cells.filter(
    (cell) => !paired.includes(cell) && values.some(({ label }) => label?.text === cell.text),
  );
  const count = (among: Cell[], style: string): number => among.filter((cell) => styleOf(cell) === style).length;
  const styles = new Set(labels.map(styleOf).filter((style) => count(labels, style) > 2 * count(values, style) + 1));
  return paired.filter((cell) => cell.kind !== 'text' || !styles.has(styleOf(cell)));
}

/** The people of a line, or those before a line such as "CEO, Acme". */
function peopleAt(text: string, previous: string, mentionsIn: MentionFinder): Fact[] {
  const employer = mentionsIn(text).find(({ party }) => party === 'company');
  const title = text.slice(0, employer?.start).replace(/(?:,| of| at| @) $/, '');
  const own = titledPeople(title);
  if (own.length > 0 || !employer || !isPeople(previous)) return own;
  return titledPeople(
    peopleIn(previous)
      .map(({ name }) => `${name}, ${title}`)
      .join('; '),
  );
}

/** Whether the people of a line are the investor's: it names the firm, or the line under it is the firm's name. */
function areStaff(text: string, below: string, mentionsIn: MentionFinder): boolean {
  const firmIn = (line: string): Mention | undefined =>
    line.length > MAX_TAG ? undefined : mentionsIn(line).find(({ party, isNamed }) => party === 'investor' && isNamed);
  const under = firmIn(below);
  return firmIn(text) !== undefined || (under?.start === 0 && under.end === below.length);
}

/** A plain "Team" may be the company's or the investor's, so only titles tell. A day under "Date" is the post's. */
function topicOf({ label }: Column, text: string): Topic | undefined {
  const words = wordsOf(label?.text ?? '');
  return words === 'team' ? 'people' : words === 'date' && isFullDate(text) ? 'other' : label?.topic;
}

/** What a company page states outside its prose: label–value pairs, people with titles, and the tags around the name. */
export function readFacts(columns: Column[], title: PageNode | undefined, mentionsIn: MentionFinder): Claim[] {
  const texts = columns.filter(({ kind }) => kind === 'text');
  const nameAt = texts.findIndex(({ filled: [cell] }) => (cell?.node?.id ?? 0) >= (title?.id ?? 0));
  const textAt = (index: number): string => texts[index]?.filled[0]?.text ?? '';
  return texts.flatMap((column, index) => {
    const [cell] = column.filled;
    if (!cell || isHiddenBadge(cell)) return [];
    const topic = topicOf(column, cell.text);
    if (!topic && cell.text.length > MAX_TAG) return [];
    const isNear = index >= nameAt - NEAR_THE_NAME.before && index < nameAt + NEAR_THE_NAME.after;
    const facts = topic
      ? readTopic(topic, cell.text)
      : [
          ...(isNear ? [...readTagNearName(cell, column.hint), ...yearOfTag(cell.text, textAt(index - 1))] : []),
          ...peopleAt(cell.text, textAt(index - 1), mentionsIn),
        ];
    const below = topic === 'ceo' || topic === 'founders' ? '' : textAt(index + 1);
    const own = facts.filter(
      ({ field }) => (field !== 'ceo' && field !== 'founders') || !areStaff(cell.text, below, mentionsIn),
    );
    return claimsOf(
      own,
      cell.receipt,
      topic && !(topic === 'stage' && LATEST.test(column.label?.text ?? '')) ? PRIORITY.labelled : PRIORITY.typed,
    );
  });
}

/** The page's summary for search engines, where it is about the company. Often it is the same on the whole site. */
export function readSummary(page: Page, key: string): Claim[] {
  const summary = metadataOf(page).meta.get('description') ?? '';
  const node = page.nodes.find((each) => each.tag === 'meta' && /^description$/i.test(attributeOf(each, 'name')));
  if (!node || !squash(summary).includes(key)) return [];
  return claimsOf(readTopic('description', summary), receiptAt(node, summary, 'content'), PRIORITY.inferred);
}

/** What the page's embedded data says of the company of that name. */
export function readCompanyData(page: Page, key: string): { claims: Claim[]; links: RowLink[] } {
  const grids = embeddedOrganisations(page).map((table) => atOnce(gridOfData(table.rows)));
  const about = grids.filter(({ columns }) =>
    columns.some(({ hint, filled }) => hint === 'name' && keySimilarity(nameKey(filled[0]?.text ?? ''), key) === 1),
  );
  return {
    claims: about.flatMap((grid) =>
      claimsInRow(
        labelColumns(grid, [], {}, () => new Map()),
        0,
      ),
    ),
    links: about.flatMap((grid) => linksOf(grid, page).flat()),
  };
}
