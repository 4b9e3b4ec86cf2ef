import type { Choice } from '../discovery/controls/choices';
import { withoutCount } from '../discovery/controls/control';
import { countUnderAll, findListFilters } from '../discovery/controls/list-filters';
import type { FieldReaders } from '../discovery/controls/meaning';
import { findPaging } from '../discovery/controls/paging';
import type { SurveyedList } from '../discovery/controls/signs';
import { cardsInPlace } from '../discovery/controls/surroundings';
import { addressFilter } from '../discovery/pagination/address-filter';
import { pagerPages } from '../discovery/pagination/next-pages';
import { statedCount } from '../discovery/pagination/stated-count';
import { FIELD_NAMES, type Field } from '../model/fields';
import type { Finding } from '../model/finding';
import { type Page, receiptAt, textOf } from '../page/tree';
import { memoize, memoizeByObject } from '../text/memoize';
import { bareStatus, isStage } from './fields/deal';
import { isOnlyIndustry } from './fields/industries';
import { isPlace } from './fields/places';
import { topicOfLabel } from './fields/topics';
import type { Structure } from './lists/read-structure';

/** The field readers, as the recognition of controls needs them. */
const FIELD_READERS: FieldReaders = {
  valueOf: memoize((text) => {
    if (!/\p{L}/u.test(text) || /^and\b/i.test(text)) return undefined;
    const status = bareStatus(text);
    if (status) return { kind: 'status', value: status };
    const kind = isStage(text) ? 'stage' : isOnlyIndustry(text) ? 'industry' : isPlace(text) ? 'location' : undefined;
    return kind && { kind, value: text };
  }),
  fieldOf: (text) => FIELD_NAMES.find((field) => field === topicOfLabel(text)),
};

function survey(page: Page, structure: Structure): SurveyedList {
  const { cards, findings, unnamed } = structure;
  const list = { page, cards, names: findings.map(({ values }) => values.name?.value ?? ''), readers: FIELD_READERS };
  const filters = findListFilters(list);
  const stated = statedCount(page, cards) ?? countUnderAll(filters);
  return {
    ...list,
    filters,
    paging: findPaging(page, cardsInPlace(cards), (stated ?? 0) > findings.length),
    hasNextPage: pagerPages(page, cards).length > 0,
    narrowed: addressFilter(page, FIELD_READERS),
    statedCount: stated,
    unnamed: unnamed.map(({ image, link }) => ({ image, link })),
  };
}

const surveysOn = memoizeByObject((page: Page) => memoizeByObject((structure: Structure) => survey(page, structure)));

/** A listing's filters and pagers. Worked out once for a listing. */
export const surveyList = (page: Page, structure: Structure): SurveyedList => surveysOn(page)(structure);

/** What a choice says of the companies that it shows. A region is wider than a location, so it gives none. */
export function valuesOfChoice({ kind, value, label }: Choice): [Field, string][] {
  if (kind === 'all' || kind === 'letter') return [];
  const heading: [Field, string] = ['listedUnder', withoutCount(label)];
  return value && (kind === 'status' || kind === 'fund' || kind === 'industry') ? [heading, [kind, value]] : [heading];
}

/** Adds values with the choice as their receipt. What the card, or a heading after the choice, says stands. */
export function withChoice(finding: Finding, { labelNode }: Choice, said: [Field, string][]): Finding {
  const values = { ...finding.values };
  for (const [field, value] of said) {
    const own = values[field]?.receipt;
    const isOwn =
      own && (own.pointer !== undefined || own.node > labelNode.end || (field !== 'listedUnder' && field !== 'status'));
    if (!isOwn) values[field] = { value, receipt: receiptAt(labelNode, textOf(labelNode)) };
  }
  return { ...finding, values };
}
