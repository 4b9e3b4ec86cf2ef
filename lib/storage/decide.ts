import { statusOf } from '../extraction/fields/deal';
import type { Decision, Subject } from '../model/decision';
import { type ByField, FIELDS, type Field, LIST_SEPARATOR } from '../model/fields';
import type { Method } from '../model/methods';
import type { StoredRecord } from '../model/stored-record';
import { parseAddress } from '../text/addresses';
import { groupBy } from '../text/grouping';
import { cleanText } from '../text/normalise';
import { seenIn } from '../trust/checks/decision-checks';
import { changeOf } from '../trust/history/changes';
import { markRemoved } from '../trust/history/removal';
import { identityText, isSubject, mentionsIn } from '../trust/identity/mentions';
import { unsavedRecord } from '../trust/identity/regroup';
import { identityKeyOf } from '../trust/identity/sightings';
import { type ResolvedRecord, resolveRecord } from '../trust/resolve';
import { db } from './database';
import { holdingsOf } from './holdings';
import { requireInvestor } from './investors';
import { saveRevised } from './merge-candidates';
import { readRecords } from './save-records';

/** A value as a person typed or pasted it, in the form in which it is stored. Validation flags what is left odd. */
function typedValue(field: Field, typed: string): string {
  const text = cleanText(typed);
  if (!text) return '';
  switch (FIELDS[field].type) {
    case 'url':
      return parseAddress(text)?.href ?? text;
    case 'list':
      return text.split(';').map(cleanText).filter(Boolean).join(LIST_SEPARATOR);
    case 'status': {
      const status = statusOf(text);
      if (!status) throw new Error(`The status must be “active” or “exited”, not “${text}”.`);
      return status;
    }
    default:
      return text;
  }
}

export interface Decided {
  /** What `undo` takes. */
  decisionId: string;
  /** The records that now carry the decision. */
  ids: string[];
}

type Common = Pick<Decision, 'id' | 'at' | 'subject' | 'found'>;

const carrying = (decisionId: string, storedRecords: StoredRecord[]): string[] =>
  storedRecords.filter(({ decisions }) => decisions.some(({ id }) => id === decisionId)).map(({ id }) => id);

async function requireRecords(ids: string[]): Promise<StoredRecord[]> {
  const distinct = [...new Set(ids)];
  const storedRecords = await readRecords(distinct);
  if (storedRecords.length < distinct.length)
    throw new Error('A record has been merged or deleted in the meantime. Nothing was changed.');
  return storedRecords;
}

function subjectOf({ current: [best], stored, values }: ResolvedRecord): Subject {
  return best
    ? { mark: best.mark, source: best.source }
    : { mark: mentionsIn(stored)[0]?.mark ?? { name: values.name ?? '' } };
}

/** Records one action's decisions on any number of records, which may be of several investors. */
async function decide(
  storedRecords: StoredRecord[],
  say: (common: Common, record: ResolvedRecord) => Decision[],
): Promise<Decided> {
  const decisionId = crypto.randomUUID();
  const ids: string[] = [];
  for (const [investorId, own] of groupBy(storedRecords, (stored) => [stored.investorId])) {
    const found = new Map((await holdingsOf(investorId)).map(({ id, badge, method }) => [id, { badge, method }]));
    const revised = own.map((stored) => {
      const record = resolveRecord(stored);
      // A colleague's clock may be ahead, and a new decision must still come last.
      const at = Math.max(Date.now(), ...stored.decisions.map((earlier) => earlier.at + 1));
      const common = { id: decisionId, at, subject: subjectOf(record), found: found.get(stored.id) };
      return { ...stored, decisions: [...stored.decisions, ...say(common, record)] };
    });
    ids.push(...carrying(decisionId, await saveRevised(investorId, revised)));
  }
  return { decisionId, ids };
}

export const confirm = async (ids: string[]): Promise<Decided> =>
  decide(await requireRecords(ids), (common, record) => [{ ...common, action: 'confirm', seen: seenIn(record) }]);

export const reject = async (ids: string[]): Promise<Decided> =>
  decide(await requireRecords(ids), (common) => [{ ...common, action: 'reject' }]);

/** Confirms the firm's records that one method found, less those that are disputed, stale or already confirmed. */
export async function confirmList(investorId: string, method: Method): Promise<Decided> {
  const settled = ['disputed', 'stale', 'human_reviewed'];
  const list = (await holdingsOf(investorId)).filter(
    (holding) => holding.method === method && !settled.includes(holding.state),
  );
  const storedRecords = await readRecords(list.map(({ id }) => id));
  return decide(storedRecords, (common, record) => [{ ...common, action: 'confirm-list', seen: seenIn(record) }]);
}

export async function edit(ids: string[], field: Field, typed: string): Promise<Decided> {
  const value = typedValue(field, typed);
  if (field === 'name' && !value) throw new Error('A company needs a name. Reject the record to leave it out.');
  return decide(await requireRecords(ids), (common, record) => [
    { ...common, action: 'edit', field, value, was: record.values[field] ?? '', seen: seenIn(record, [field]) },
  ]);
}

export async function merge(ids: string[]): Promise<Decided> {
  const storedRecords = await requireRecords(ids);
  const [first] = storedRecords;
  if (!first || storedRecords.length < 2) throw new Error('Choose two or more records to merge.');
  if (storedRecords.some(({ investorId }) => investorId !== first.investorId))
    throw new Error('Only records of one investor can be merged.');
  const marks = new Map(storedRecords.flatMap(mentionsIn).map(({ mark }) => [identityText(mark), mark]));
  const latest = Math.max(0, ...storedRecords.flatMap(({ decisions }) => decisions.map(({ at }) => at + 1)));
  return decide([first], (common) => [
    { ...common, at: Math.max(common.at, latest), action: 'merge', marks: [...marks.values()] },
  ]);
}

/** Makes a record of its own from these sightings. */
export async function split(id: string, sightingIds: string[]): Promise<Decided> {
  return decide(await requireRecords([id]), (common, { stored }) => {
    const mentions = mentionsIn(stored).filter(({ sighting, addition }) => sighting ?? addition);
    const leaving = mentions.filter(({ sighting }) => sighting && sightingIds.includes(sighting.id));
    const staying = mentions.filter((mention) => !leaving.some((part) => isSubject(mention, part)));
    if (!leaving[0] || !staying[0]) throw new Error('Choose some of the record’s sources to split off, but not all.');
    // The page matters only where it alone tells the two apart: a row may move to the next page of its listing.
    const parts = leaving.map(({ mark, source }) =>
      staying.some((other) => isSubject(other, { mark })) ? { mark, source } : { mark },
    );
    return [staying[0], leaving[0]].map(({ mark, source }) => ({
      ...common,
      subject: { mark, source },
      action: 'split',
      parts,
    }));
  });
}

/** A row that names a company which the investor already has corrects and confirms that record. */
export async function addRecords(investorId: string, rows: ByField<string>[]): Promise<Decided> {
  const investor = await requireInvestor(investorId);
  const [decisionId, at] = [crypto.randomUUID(), Date.now()];
  const additions = rows.map((row, index) => {
    const typed = Object.entries(row).map(([field, text]) => [field, typedValue(field as Field, text)]);
    const values: ByField<string> = Object.fromEntries(typed.filter(([, value]) => value));
    if (!values.name)
      throw new Error(rows.length > 1 ? `Row ${index + 1} has no company name.` : 'A company needs a name.');
    const subject = { mark: identityKeyOf(values.name, values.website, values.detailUrl) };
    return unsavedRecord({ decisions: [{ id: decisionId, at, subject, action: 'add', values }] });
  });
  return { decisionId, ids: carrying(decisionId, await saveRevised(investor.id, additions)) };
}

export async function undo(decisionId: string): Promise<void> {
  const storedRecords = await db.dossiers.where({ decisionIds: decisionId }).toArray();
  if (storedRecords.length === 0) throw new Error('This can no longer be undone.');
  const undone = (decision: Decision) =>
    decision.id === decisionId ? { undoneAt: Date.now(), ...decision } : decision;
  for (const [investorId, own] of groupBy(storedRecords, (stored) => [stored.investorId])) {
    await saveRevised(
      investorId,
      own.map((stored) => ({ ...stored, decisions: stored.decisions.map(undone) })),
    );
  }
}

/** Marks the companies of a held drop as removed, or lets them stay. */
export async function settleDrop(investorId: string, accept: boolean): Promise<void> {
  const { heldDrop, ...investor } = await requireInvestor(investorId);
  await db.investors.put(investor);
  if (!heldDrop || !accept) return;
  const unseen = (await readRecords(heldDrop.recordIds)).filter(({ sightings }) =>
    sightings.every(({ role, collectedAt }) => role !== 'listing' || collectedAt < heldDrop.at),
  );
  const now = Date.now();
  await saveRevised(
    investor.id,
    unseen.map((stored) => markRemoved(stored, now)),
  );
  await db.changes.bulkPut(
    unseen.map((stored) => changeOf(stored, { kind: 'removed', fields: [] }, heldDrop.runId, now)),
  );
}
