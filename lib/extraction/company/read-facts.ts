import { metadataOf } from '../../discovery/classify/metadata';
import { attributeOf, closest, type Page, type PageNode, receiptAt } from '../../page/tree';
import { keySimilarity, nameKey } from '../../text/names';
import { squash } from '../../text/normalise';
import type { Topic } from '../../vocabulary/labels';
import type { Cell } from '../columns/card';
import { isHiddenBadge } from '../columns/cells';
import { claimsInRow } from '../columns/finding';
import type { Column } from '../columns/grid';
import { labelColumns, PRIORITY } from '../columns/labeller';
import { linksOf, type RowLink } from '../columns/row-links';
import { type Claim, claimsOf } from '../columns/values';
import { embeddedOrganisations } from '../embedded/lists';
import { type Fact, titledPeople } from '../fields/facts';
import { isOnlyIndustry } from '../fields/industries';
import { factsInRound } from '../fields/prose';
import { readTag, readTopic } from '../fields/read-topic';
import { gridOfData } from '../lists/list';

/** Unlabelled tags count only this many texts from the name. */
const NEAR_THE_NAME = { before: 3, after: 12 };
const MAX_TAG = 60;
/** On a single page no column bears a class name out, and these are too often about something else. */
const UNSAFE_HINTS = new Set<Topic>(['description', 'investmentYear', 'role', 'name']);
const FILTER_ADDRESS = /[/?&_-](?:industr|sector|categor|tag|theme)\w*[/=]/i;

const linksToFilter = ({ node }: Cell): boolean => {
  const link = closest(node, (up) => up.tag === 'a');
  return link !== undefined && FILTER_ADDRESS.test(attributeOf(link, 'href'));
};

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

/** What a company page states outside its prose: label–value pairs, people with titles, and the tags around the name. */
export function readFacts(columns: Column[], title: PageNode | undefined): Claim[] {
  const texts = columns.filter(({ kind }) => kind === 'text');
  const nameAt = texts.findIndex(({ filled: [cell] }) => (cell?.node?.id ?? 0) >= (title?.id ?? 0));
  return texts.flatMap(({ filled: [cell], label, hint }, index) => {
    if (!cell || isHiddenBadge(cell)) return [];
    if (label?.topic) return claimsOf(readTopic(label.topic, cell.text), cell.receipt, PRIORITY.labelled);
    if (cell.text.length > MAX_TAG) return [];
    const isNear = index >= nameAt - NEAR_THE_NAME.before && index < nameAt + NEAR_THE_NAME.after;
    return claimsOf(
      [...(isNear ? readTagNearName(cell, hint) : []), ...titledPeople(cell.text)],
      cell.receipt,
      PRIORITY.typed,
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
  const grids = embeddedOrganisations(page).map((table) => gridOfData(table.rows));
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
