import type { Change } from '../model/change';
import type { Dossier } from '../model/dossier';
import { FIELD_NAMES } from '../model/fields';
import { squash } from '../model/text';
import { pageValue, profileOf } from './profile';

type Difference = Pick<Change, 'kind' | 'fields'>;

/**
 * How the pages' word on a company differs from what it was at `since`. Ask before superseded sightings are dropped.
 * A field that is only filled or emptied has not changed, since collections differ in how far they get. An exit has.
 */
export function differenceSince(dossier: Dossier, since: number): Difference | undefined {
  const relisted = dossier.lapses?.some(({ name, endedAt }) => name === 'no-longer-listed' && endedAt > since);
  if (dossier.firstSeenAt > since || relisted) return { kind: 'added', fields: [] };
  const earlier = dossier.sightings.filter(({ firstSeenAt }) => firstSeenAt <= since);
  if (earlier.length === 0 || earlier.length === dossier.sightings.length) return undefined;
  const [then, now] = [profileOf({ ...dossier, sightings: earlier }), profileOf(dossier)];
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
export function changeOf(dossier: Dossier, difference: Difference, runId: string, at: number): Change {
  const { id: recordId, investorId } = dossier;
  const name = profileOf(dossier).values.name ?? '';
  return { id: `${runId} ${recordId} ${difference.kind}`, investorId, runId, recordId, name, at, ...difference };
}
