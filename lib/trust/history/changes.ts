import type { Change } from '../../model/collection';
import { FIELD_NAMES, type Field } from '../../model/fields';
import type { Baseline } from '../../model/investor';
import type { Sighting } from '../../model/sighting';
import type { StoredRecord } from '../../model/stored-record';
import { squash } from '../../text/normalise';
import { resolveRecord } from '../resolve';
import { asAnswered } from './answers';
import { activeDecisions, isRejected } from './decisions';
import { isByModel, listingsOf, type Scope } from './removal';

type Difference = Pick<Change, 'kind' | 'fields'>;

/** Where a company stands in the list, and the address of its page, say nothing about the company. */
const COMPARED = FIELD_NAMES.filter((field) => field !== 'listedUnder' && field !== 'detailUrl');

/** What a collection's rows are compared with, to find changes. */
export interface Comparison extends Scope {
  /** The latest whole reading of the list that this row is from, if it was read as this collection reads. */
  baselineOf(row: Sighting): Baseline | undefined;
  /** A record's changes so far, the earliest first. */
  historyOf(recordId: string): Change[];
}

/** A website is its site: a path or a parameter may differ at each visit. */
const valueKey = ({ values, mark }: Sighting, field: Field): string =>
  field === 'website' && mark.site ? mark.site : squash(values[field]?.value ?? '');

/** A name that was made from a link is Assay's guess, so another name in its place is no renaming. */
const isNamedByLink = ({ values }: Sighting): boolean => values.name?.receipt.attribute === 'href';

/** A featured card, or one under another heading, often has a text of its own. */
const isInSamePlace = (one: Sighting, other: Sighting): boolean =>
  one.inSideList === other.inSideList && valueKey(one, 'listedUnder') === valueKey(other, 'listedUnder');

/**
 * The fields in which a page says something else than it did. Only like is compared with like: the same list or page,
 * read in the same way. A field that is only filled or emptied has not changed, but for an exit from a list read whole.
 */
function changedFields(stored: StoredRecord, scope: Comparison): Change['fields'] {
  const answers = activeDecisions(stored, 'assign');
  const sightings = stored.sightings.map((sighting) => asAnswered(sighting, answers));
  const earlier = sightings.filter(({ firstCollectedAt }) => firstCollectedAt < scope.startedAt);
  const changed = new Map<Field, Change['fields'][number]>();
  for (const fresh of sightings) {
    if (fresh.firstCollectedAt < scope.startedAt || fresh.role === 'company-site') continue;
    // A partial run may have seen too little to tell that an earlier one, begun elsewhere, read the same list.
    const wasReadTogether = ({ source }: Sighting) => scope.baselineOf(fresh)?.pages.includes(source);
    const covered = earlier.filter(
      (old) =>
        old.role === fresh.role &&
        old.extractor === fresh.extractor &&
        old.method === fresh.method &&
        (old.source === fresh.source || scope.covers(old) || wasReadTogether(old)),
    );
    // A front page's strip may have shown the new value first, when it had no old one to compare with.
    const ofList = covered.filter(({ entry }) => entry === fresh.entry);
    const alike = ofList.length > 0 ? ofList : covered;
    const replaced = alike.filter(({ collectedAt }) => collectedAt < scope.startedAt);
    for (const field of alike.length > 0 ? COMPARED : []) {
      const [after, now] = [fresh.values[field]?.value, valueKey(fresh, field)];
      if (!after || alike.some((old) => valueKey(old, field) === now)) continue;
      if (field === 'name' && [fresh, ...alike].some(isNamedByLink)) continue;
      if (field === 'description' && !alike.some((old) => isInSamePlace(old, fresh))) continue;
      const before = replaced.findLast(({ values }) => values[field])?.values[field]?.value;
      const isExit = field === 'status' && after === 'exited' && (fresh.role !== 'listing' || scope.baselineOf(fresh));
      if ((before || isExit) && !changed.has(field)) changed.set(field, { field, before: before ?? '', after });
    }
  }
  return [...changed.values()];
}

/** A change shows on each page that has the company, and in each view of the list. It is recorded once. */
function isRecorded({ field, after }: Change['fields'][number], history: Change[]): boolean {
  const last = history.flatMap(({ fields }) => fields).findLast((each) => each.field === field);
  return last !== undefined && squash(last.after) === squash(after);
}

/** Whether the collection lists a company that was removed, or that the last whole reading of the list lacked. */
function isAdded(stored: StoredRecord, scope: Comparison): boolean {
  const fresh = listingsOf(stored).filter(({ collectedAt }) => collectedAt >= scope.startedAt);
  const last = scope.historyOf(stored.id).findLast(({ kind }) => kind === 'added' || kind === 'removed');
  if (last) return fresh.length > 0 && last.kind === 'removed';
  return fresh.some((sighting) => {
    const baseline = scope.baselineOf(sighting);
    return (
      baseline && (baseline.byModel || !isByModel(sighting)) && (stored.firstCollectedAt ?? 0) > baseline.startedAt
    );
  });
}

/** What the investor's site did to the records that a collection saw. Ask before replaced sightings are dropped. */
export function differencesIn(storedRecords: StoredRecord[], scope: Comparison): Map<StoredRecord, Difference> {
  const records = storedRecords.filter((stored) => !isRejected(stored));
  const differences = new Map<StoredRecord, Difference>();
  for (const stored of records) {
    const fields = changedFields(stored, scope).filter((each) => !isRecorded(each, scope.historyOf(stored.id)));
    const isExit = fields.some(({ field, after }) => field === 'status' && after === 'exited');
    if (isAdded(stored, scope)) differences.set(stored, { kind: 'added', fields: [] });
    else if (fields.length > 0) differences.set(stored, { kind: isExit ? 'exited' : 'changed', fields });
  }
  return differences;
}

/** A run has one change of each kind for a record, however often it is finished. */
export function changeOf(
  stored: StoredRecord,
  difference: Difference,
  when: Pick<Change, 'runId' | 'at' | 'order'>,
): Change {
  const { id: recordId, investorId } = stored;
  const { values, site } = resolveRecord(stored);
  const company = { name: values.name ?? '', ...(site && { domain: site }) };
  return {
    id: `${when.runId} ${recordId} ${difference.kind}`,
    investorId,
    recordId,
    ...company,
    ...when,
    ...difference,
  };
}
