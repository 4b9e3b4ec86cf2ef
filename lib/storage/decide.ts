import { statusOf } from '../extraction/fields/deal';
import type { Decision, Subject } from '../model/decision';
import { type ByField, FIELDS, type Field, LIST_SEPARATOR } from '../model/fields';
import type { Method } from '../model/methods';
import type { StoredRecord } from '../model/stored-record';
import { parseAddress } from '../text/addresses';
import { groupBy } from '../text/grouping';
import { cleanText } from '../text/normalise';
import { seenIn } from '../trust/checks/decision-checks';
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
  /** At how many other investors it settled a fact about the company. */
  alsoSettled?: number;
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

/** Takes back an action for all its records or, with `recordId`, for that one. A split is always undone for both parts. */
export async function undo(decisionId: string, recordId?: string): Promise<{ standsElsewhere: boolean }> {
  const stands = (decision: Decision) => decision.id === decisionId && !decision.undoneAt;
  const carriers = (await db.dossiers.where({ decisionIds: decisionId }).toArray()).filter(({ decisions }) =>
    decisions.some(stands),
  );
  const meant = carriers.filter(
    ({ id, decisions }) => !recordId || id === recordId || decisions.find(stands)?.action === 'split',
  );
  if (meant.length === 0) throw new Error('It has been undone already, or its records are gone.');
  const undone = (decision: Decision) => (stands(decision) ? { ...decision, undoneAt: Date.now() } : decision);
  for (const [investorId, own] of groupBy(meant, (stored) => [stored.investorId])) {
    await saveRevised(
      investorId,
      own.map((stored) => ({ ...stored, decisions: stored.decisions.map(undone) })),
    );
  }
  return { standsElsewhere: meant.length < carriers.length };
}
