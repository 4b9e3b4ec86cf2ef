import { attributeNamesOf, attributeOf, type Page, type PageNode, receiptAt } from '../../page/tree';
import { memoizeByObject } from '../../text/memoize';
import { BOILERPLATE_KEYS, NOT_ORGANISATIONS, ORGANISATION } from '../../vocabulary/data-keys';
import { wordsOf } from '../../vocabulary/words';
import { collectCells } from './cells';
import type { NamedEntry } from './collections';
import { isFlightScript } from './flight';
import { microdataTables } from './microdata';
import { openSource, type Source } from './pointer';
import { type DataRow, type DataTable, GROUP_COLUMN, isEntry, typeOf } from './shapes';

interface Member extends NamedEntry {
  source: Source;
  node: PageNode;
  attribute: string | undefined;
}

const WEBSITE_COLUMN = /website|homepage|external|company_?(?:url|link)/i;
/** Tags that frameworks hang their data on. Asking every element for its attributes would double the cost. */
const DATA_TAG = /^(?:div|section|main|body|article|ul|li|tr|a|button|input|.+-.+)$/;
const SETTINGS_ATTRIBUTE = /^(?:class|style|href|id|on\w+|data-(?:settings|image-info|sheets-\w+|gtm.*|analytics.*))$/;
const MIN_DATA_LENGTH = 24;
const MAX_GROUPS = 12;
const MIN_GROUP_SIZE = 4;

function mayBeOrganisations(pathOrType: string): boolean {
  const words = wordsOf(pathOrType, true);
  return !BOILERPLATE_KEYS.test(words) && (!NOT_ORGANISATIONS.test(words) || / by \w+$/.test(words));
}

/** A few entries under each of many named objects describe those objects: a company's tags, partners or press. */
function describeTheirGroups(members: Member[]): boolean {
  const groups = new Set(members.map(({ group }) => group)).size;
  return groups > MAX_GROUPS && members.length < groups * MIN_GROUP_SIZE;
}

function* placesWithData(page: Page): Generator<[PageNode, string?]> {
  let streamRead = false;
  for (const node of page.nodes) {
    if (node.tag === 'script') {
      const inStream = isFlightScript(node.element.textContent ?? '');
      if (!inStream || !streamRead) yield [node];
      streamRead ||= inStream;
    } else if (DATA_TAG.test(node.tag)) {
      for (const name of attributeNamesOf(node)) {
        if (SETTINGS_ATTRIBUTE.test(name)) continue;
        const value = attributeOf(node, name);
        if (value.length >= MIN_DATA_LENGTH && value.includes('{')) yield [node, name];
      }
    }
  }
}

/** A JSON-LD list item has the type of its `item`. The props of components have no path, so their keys tell them apart. */
function tableTypeOf({ entry, path }: NamedEntry): string {
  const declared = (isEntry(entry.item) && typeOf(entry.item)) || typeOf(entry);
  return declared || (path === 'flight' ? Object.keys(entry).slice(0, 2).join() : '');
}

/** The page's named objects by path and type, so that like objects in several scripts or groups make one table. */
const membersByKey = memoizeByObject((page: Page): Map<string, Member[]> => {
  const byKey = new Map<string, Member[]>();
  for (const [node, attribute] of placesWithData(page)) {
    const source = openSource(node.element, attribute);
    for (const placed of source.entries) {
      const key = `${placed.path}:${tableTypeOf(placed)}`;
      const members = byKey.get(key) ?? [];
      members.push({ ...placed, source, node, attribute });
      byKey.set(key, members);
    }
  }
  for (const key of byKey.keys()) {
    const colon = key.lastIndexOf(':');
    if (!mayBeOrganisations(key.slice(0, colon)) || !mayBeOrganisations(key.slice(colon))) byKey.delete(key);
  }
  return byKey;
});

function rowOf({ entry, pointer, group, source, node, attribute }: Member): DataRow {
  const row: DataRow = new Map();
  const collect = (column: string, text: string, at: string): void => {
    if (text) row.set(column, { text, receipt: Object.assign(receiptAt(node, text, attribute), { pointer: at }) });
  };
  collectCells(entry, pointer, source.follow, collect);
  if (group && !group.startsWith(`${pointer}/`)) collect(GROUP_COLUMN, source.textAt(group), group);
  return row;
}

function tableOf(key: string, members: Member[]): DataTable {
  const distinct = new Map(members.map((member) => [member.entry, member]));
  // Plug-ins number their variables afresh on every load.
  return {
    key: key.replace(/[_-][a-z]*\d\w*/gi, ''),
    words: wordsOf(key, true),
    rows: Array.from(distinct.values(), rowOf),
  };
}

/** Every list of two or more like, named objects in the page's scripts, attributes and microdata. */
export function embeddedLists(page: Page): DataTable[] {
  const tables = microdataTables(page, mayBeOrganisations);
  for (const [key, all] of membersByKey(page)) {
    const members = all.filter(({ member }) => member);
    if (members.length >= 2 && !describeTheirGroups(members)) tables.push(tableOf(key, members));
  }
  return tables.filter(({ rows }) => rows.length >= 2);
}

/**
 * The objects that stand alone and may describe an organisation, each as a table of one row.
 * The investor itself is usually among them, so match them by name.
 */
export function embeddedOrganisations(page: Page): DataTable[] {
  const tables = microdataTables(page, mayBeOrganisations).filter(({ rows }) => rows.length === 1);
  for (const [key, members] of membersByKey(page)) {
    if (members.length <= 2) tables.push(...members.map((member) => tableOf(key, [member])));
  }
  const hasWebsite = (row: DataRow): boolean => [...row.keys()].some((column) => WEBSITE_COLUMN.test(column));
  return tables.filter(({ words, rows }) => ORGANISATION.test(words) || rows.some(hasWebsite));
}
