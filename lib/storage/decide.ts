import { statusOf } from '../extraction/fields/deal';
import type { Decision, Subject } from '../model/decision';
import { FIELDS, type Field, LIST_SEPARATOR } from '../model/fields';
import type { StoredRecord } from '../model/stored-record';
import { parseAddress } from '../text/addresses';
import { groupBy } from '../text/grouping';
import { cleanText } from '../text/normalise';
import { dissents, SHOULD_AGREE } from '../trust/checks/contradictions';
import { comparablePeers } from '../trust/checks/corroboration';
import { seenIn } from '../trust/checks/decision-checks';
import { activeDecisions, ownIdOf } from '../trust/history/decisions';
import { discardedKeys } from '../trust/history/pooling';
import { mentionsIn } from '../trust/identity/mentions';
import { type ResolvedRecord, resolveRecord } from '../trust/resolve';
import { db } from './database';
import { holdingsOf } from './holdings';
import { saveRevised } from './merge-candidates';
import { recordsOfCompanies } from './peers';
import { decidedRecords, readRecords } from './stored-records';

/** A value as a person typed or pasted it, in the form in which it is stored. Validation flags what is left odd. */
export function typedValue(field: Field, typed: string): string {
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

type Common = Pick<Decision, 'id' | 'ownId' | 'at' | 'saw' | 'subject' | 'found'>;

export const idsCarrying = (decisionId: string, storedRecords: StoredRecord[]): string[] =>
  storedRecords.filter(({ decisions }) => decisions.some(({ id }) => id === decisionId)).map(({ id }) => id);

export async function requireRecords(ids: string[]): Promise<StoredRecord[]> {
  const distinct = [...new Set(ids)];
  const storedRecords = await readRecords(distinct);
  if (storedRecords.length < distinct.length)
    throw new Error('A record has been merged or deleted in the meantime. Nothing was changed.');
  return storedRecords;
}

export function subjectOf({ current: [best], stored, values }: ResolvedRecord): Subject {
  const { mark, source } = best ?? mentionsIn(stored)[0] ?? { mark: { name: values.name ?? '' } };
  return { mark, source };
}

/** A new decision comes after these, even where a colleague's clock was ahead, and is made in sight of them. */
export const orderedAfter = (decisions: Decision[]): Pick<Decision, 'ownId' | 'at' | 'saw'> => ({
  ownId: crypto.randomUUID().slice(0, 13),
  at: Math.max(Date.now(), ...decisions.map(({ at }) => at + 1)),
  saw: [...new Set(activeDecisions({ decisions }).map(ownIdOf))],
});

export const editOf = (
  common: Common,
  record: ResolvedRecord,
  field: Field,
  value: string,
  via?: string,
): Decision => ({
  ...common,
  action: 'edit',
  field,
  value,
  was: record.values[field] ?? '',
  seen: seenIn(record, [field]),
  ...(via && { via }),
});

type DecisionsFor = (common: Common, record: ResolvedRecord) => Decision[];

/** Adds what `decisionsFor` gives to each record, and returns the ids of those that carry it afterwards. */
async function addDecisions(
  decisionId: string,
  records: ResolvedRecord[],
  decisionsFor: DecisionsFor,
): Promise<string[]> {
  const ids: string[] = [];
  for (const [investorId, own] of groupBy(records, ({ stored }) => [stored.investorId])) {
    const found = new Map((await holdingsOf(investorId)).map(({ id, badge, method }) => [id, { badge, method }]));
    const revised = own.map((each) => {
      const { id, decisions } = each.stored;
      const common = { id: decisionId, ...orderedAfter(decisions), subject: subjectOf(each), found: found.get(id) };
      return { ...each.stored, decisions: [...decisions, ...decisionsFor(common, each)] };
    });
    ids.push(...idsCarrying(decisionId, await saveRevised(investorId, revised)));
  }
  return ids;
}

/**
 * A company has one CEO and one founding year, so a person's answer also goes to the other investors' records that
 * dissent. An edit answers for its field. A confirmation answers for both, unless it was one of many.
 */
async function settleElsewhere(decisionId: string, ids: string[]): Promise<number> {
  const answers = ({ stored }: ResolvedRecord, field: Field) =>
    stored.decisions.some(
      (each) =>
        each.id === decisionId &&
        (each.action === 'edit' ? each.field === field : each.action === 'confirm' && ids.length === 1),
    );
  const settled = new Set<string>();
  for (const answered of (await readRecords(ids)).map(resolveRecord)) {
    const fields = SHOULD_AGREE.filter((field) => answered.values[field] && answers(answered, field));
    if (fields.length === 0 || !answered.site) continue;
    const rows = (await recordsOfCompanies([answered.companyId])).filter(
      ({ id }) => !ids.includes(id) && !settled.has(id),
    );
    const answerTo = (field: Field) => answered.values[field] ?? '';
    const open = (peer: ResolvedRecord) => fields.filter((field) => dissents(peer, field, answerTo(field)));
    const peers = comparablePeers(answered, rows.map(resolveRecord)).filter((peer) => open(peer).length > 0);
    const decisionsFor: DecisionsFor = (common, peer) =>
      open(peer).map((field) => editOf(common, peer, field, answerTo(field), answered.stored.investorId));
    for (const id of await addDecisions(decisionId, peers, decisionsFor)) settled.add(id);
  }
  return new Set((await readRecords([...settled])).map(({ investorId }) => investorId)).size;
}

/** Records one action's decisions on any number of records, which may be of several investors. */
export async function decide(
  storedRecords: StoredRecord[],
  decisionsFor: DecisionsFor,
  decisionId: string = crypto.randomUUID(),
): Promise<Decided> {
  const ids = await addDecisions(decisionId, storedRecords.map(resolveRecord), decisionsFor);
  return { decisionId, ids, alsoSettled: await settleElsewhere(decisionId, ids) };
}

export const confirm = async (ids: string[]): Promise<Decided> =>
  decide(await requireRecords(ids), (common, record) => [{ ...common, action: 'confirm', seen: seenIn(record) }]);

export const reject = async (ids: string[]): Promise<Decided> =>
  decide(await requireRecords(ids), (common) => [{ ...common, action: 'reject' }]);

export async function edit(ids: string[], field: Field, typed: string): Promise<Decided> {
  const value = typedValue(field, typed);
  if (field === 'name' && !value) throw new Error('A company needs a name. Reject the record to leave it out.');
  return decide(await requireRecords(ids), (common, record) => [editOf(common, record, field, value)]);
}

/** Takes back an action for all its records or, with `recordId`, for that one. A split is always undone for both parts. */
export async function undo(decisionId: string, recordId?: string): Promise<{ standsElsewhere: boolean }> {
  const stands = (decision: Decision) => decision.id === decisionId && !decision.undoneAt;
  const carriers = (await decidedRecords(decisionId)).filter(({ decisions }) => decisions.some(stands));
  // A split whose source is the action itself only keeps an added namesake apart, and has no second part.
  const meant = carriers.filter(
    ({ id, decisions }) =>
      !recordId ||
      id === recordId ||
      decisions.some((each) => stands(each) && each.action === 'split' && each.subject.source !== decisionId),
  );
  if (meant.length === 0) throw new Error('It has been undone already, or its records are gone.');
  const undone = (decision: Decision) => (stands(decision) ? { ...decision, undoneAt: Date.now() } : decision);
  for (const [investorId, own] of groupBy(meant, (stored) => [stored.investorId])) {
    const revised = own.map((stored) => ({ ...stored, decisions: stored.decisions.map(undone) }));
    const split = own.flatMap((stored) => activeDecisions(stored, 'split')).find(stands);
    const lost = discardedKeys(revised, await saveRevised(investorId, revised, split?.wholeId));
    if (lost.length === 0) continue;
    await db.investors.update(investorId, (investor) => {
      investor.discarded = [...new Set([...(investor.discarded ?? []), ...lost])];
    });
  }
  return { standsElsewhere: meant.length < carriers.length };
}
