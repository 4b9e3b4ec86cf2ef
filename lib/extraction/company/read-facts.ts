import { mastheadOf } from '../../discovery/masthead';
import { squash } from '../../model/text';
import { attributeOf, closest, type Page, type PageNode, receiptAt } from '../../page/tree';
import { type Fact, titledPeople } from '../fields/facts';
import { isOnlyIndustry } from '../fields/industries';
import { factsInRound } from '../fields/prose';
import { readTag, readTopic } from '../fields/read-topic';
import type { Topic } from '../fields/topics';
import type { Cell } from '../grid/cell';
import { isHiddenBadge } from '../grid/cells';
import type { Column } from '../grid/grid';
import { SURE } from '../grid/labeller';
import { type Claim, claimsOf } from '../grid/values';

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
    if (label?.topic) return claimsOf(readTopic(label.topic, cell.text), cell.receipt, SURE.labelled);
    if (cell.text.length > MAX_TAG) return [];
    const isNear = index >= nameAt - NEAR_THE_NAME.before && index < nameAt + NEAR_THE_NAME.after;
    return claimsOf(
      [...(isNear ? readTagNearName(cell, hint) : []), ...titledPeople(cell.text)],
      cell.receipt,
      SURE.typed,
    );
  });
}

/** The page's summary for search engines, where it is about the company. Often it is the same on the whole site. */
export function readSummary(page: Page, key: string): Claim[] {
  const summary = mastheadOf(page).meta.get('description') ?? '';
  const node = page.nodes.find((each) => each.tag === 'meta' && /^description$/i.test(attributeOf(each, 'name')));
  if (!node || !squash(summary).includes(key)) return [];
  return claimsOf(readTopic('description', summary), receiptAt(node, summary, 'content'), SURE.inferred);
}
