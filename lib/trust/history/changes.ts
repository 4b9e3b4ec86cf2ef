import type { Change } from '../../model/collection';
import { FIELD_NAMES } from '../../model/fields';
import type { StoredRecord } from '../../model/stored-record';
import { squash } from '../../text/normalise';
import { pageValue, resolveRecord } from '../resolve';

type Difference = Pick<Change, 'kind' | 'fields'>;

/**
 * How the pages' word on a company differs from what it was at `since`. Ask before superseded sightings are dropped.
 * A field that is only filled or emptied has not changed, since collections differ in how far they get. An exit has.
 */
export function differenceSince(stored: StoredRecord, since: number): Difference | undefined {
  const relisted = stored.lapses?.some(({ name, endedAt }) => name === 'no-longer-listed' && endedAt > since);
  if (stored.firstSeenAt > since || relisted) return { kind: 'added', fields: [] };
  const earlier = stored.sightings.filter(({ firstSeenAt }) => firstSeenAt <= since);
  if (earlier.length === 0 || earlier.length === stored.sightings.length) return undefined;
  const [then, now] = [resolveRecord({ ...stored, sightings: earlier }), resolveRecord(stored)];
  const fields = FIELD_NAMES.map((field) => ({
    field,
    before: pageValue(then, field) ?? '',
    after: pageValue(now, field) ?? '',
  }));
  const exit = fields.find(({ field, before, after }) => field === 'status' && after === 'exited' && before !== after);
  const changed = fields.filter(
    (each) => each === exit || (each.before && each.after && squash(each.before) !== squash(each.after)),
  );
  return changed.length > 0 ? { kind: exit ? 'exited' : 'changed', fields: changed } : undefined;
}

/** A run has one change of each kind for a record, however often it is finished. */
export function changeOf(stored: StoredRecord, difference: Difference, runId: string, at: number): Change {
  const { id: recordId, investorId } = stored;
  const name = resolveRecord(stored).values.name ?? '';
  return { id: `${runId} ${recordId} ${difference.kind}`, investorId, runId, recordId, name, at, ...difference };
}
