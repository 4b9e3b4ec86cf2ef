import type { Decision } from '../model/decision';
import type { ByField, Field } from '../model/fields';
import type { Holding } from '../model/record';
import { nameKey } from '../text/names';
import { seenIn } from '../trust/checks/decision-checks';
import { isRejected } from '../trust/history/decisions';
import { companiesAmong, identityText, lookupKeysOf, mentionsIn } from '../trust/identity/mentions';
import { unsavedRecord } from '../trust/identity/regroup';
import { identityKeyOf } from '../trust/identity/sightings';
import { db } from './database';
import { type Decided, decide, editOf, idsCarrying, orderedAfter, typedValue } from './decide';
import { holdingsOf } from './holdings';
import { requireInvestor } from './investors';
import { readMergeCandidates, saveRevised } from './merge-candidates';
import { readRecords } from './stored-records';

/** What becomes of a row that names a company which the firm already has. */
export const IF_KNOWN = ['skip', 'update', 'separate'] as const;
export type IfKnown = (typeof IF_KNOWN)[number];

export interface Added extends Decided {
  added: number;
  updated: number;
}

type Addition = Extract<Decision, { action: 'add' }>;

/** One addition a company: rows that repeat a company are pooled. */
function additionsOf(rows: ByField<string>[], id: string): Addition[] {
  const additions = new Map<string, Addition>();
  for (const [index, row] of rows.entries()) {
    const typed = Object.entries(row).map(([field, text]) => [field, typedValue(field as Field, text)]);
    const values: ByField<string> = Object.fromEntries(typed.filter(([, value]) => value));
    if (!values.name)
      throw new Error(rows.length > 1 ? `Row ${index + 1} has no company name.` : 'A company needs a name.');
    const mark = identityKeyOf(values.name, values.website, values.detailUrl);
    const earlier = additions.get(identityText(mark));
    if (earlier) earlier.values = { ...values, ...earlier.values };
    else additions.set(identityText(mark), { id, ...orderedAfter([]), subject: { mark }, action: 'add', values });
  }
  return [...additions.values()];
}

/** For each addition that is no new company, the record that it would become part of, or else one of its name. */
async function recordsNamedBy(investorId: string, additions: Addition[]): Promise<Map<Decision, Holding>> {
  const holdings = await holdingsOf(investorId);
  const byId = new Map(holdings.map((holding) => [holding.id, holding]));
  const byName = new Map(holdings.map((holding) => [nameKey(holding.values.name ?? ''), holding]));
  const keys = additions.flatMap(({ subject }) => lookupKeysOf(subject.mark));
  const { rows } = await readMergeCandidates(investorId, keys);
  const owners = new Map(rows.flatMap((row) => mentionsIn(row).map((mention) => [mention, byId.get(row.id)])));
  const mentions = [...owners.keys(), ...mentionsIn({ sightings: [], decisions: additions })];
  const decisions = rows.flatMap((row) => row.decisions);
  const named = new Map<Decision, Holding>();
  for (const company of companiesAmong(mentions, decisions)) {
    const [owner] = company.flatMap((mention) => owners.get(mention) ?? []);
    for (const mention of company) {
      const holding = owner ?? byName.get(nameKey(mention.mark.name));
      if (holding && mention.addition && !owners.has(mention)) named.set(mention.addition, holding);
    }
  }
  return named;
}

/** The firm's records that these rows name. */
export function knownCompanies(investorId: string, rows: ByField<string>[]): Promise<Holding[]> {
  return db.transaction('r', db.blocks, db.packs, async () => {
    const identities = rows.flatMap(({ name, website = '', detailUrl = '' }) =>
      name?.trim() ? [{ name, website, detailUrl }] : [],
    );
    return [...new Set((await recordsNamedBy(investorId, additionsOf(identities, ''))).values())];
  });
}

/** Corrects records with the rows that name them, and brings back those that were rejected. They keep their names. */
async function update(named: Map<Decision, Holding>, additions: Addition[], decisionId: string): Promise<Decided> {
  const given = new Map<string, ByField<string>>();
  for (const addition of additions) {
    const id = named.get(addition)?.id;
    if (id) given.set(id, { ...addition.values, ...given.get(id) });
  }
  return decide(
    await readRecords([...given.keys()]),
    (common, record) => {
      const values = Object.entries(given.get(record.stored.id) ?? {}) as [Field, string][];
      const edits = values
        .filter(([field, value]) => field !== 'name' && value !== record.values[field])
        .map(([field, value]) => editOf(common, record, field, value));
      return isRejected(record.stored) ? [...edits, { ...common, action: 'confirm', seen: seenIn(record) }] : edits;
    },
    decisionId,
  );
}

/** Adds companies by hand. It changes no record that the firm has unless `ifKnown` says so. */
export async function addRecords(investorId: string, rows: ByField<string>[], ifKnown?: IfKnown): Promise<Added> {
  const { id, name } = await requireInvestor(investorId);
  const decisionId = crypto.randomUUID();
  const additions = additionsOf(rows, decisionId);
  const named = await recordsNamedBy(id, additions);
  const [known] = named.values();
  if (known && !ifKnown) throw new Error(`${name} already has ${known.values.name}. Nothing was added.`);

  const updated = await update(named, ifKnown === 'update' ? additions : [], decisionId);
  const newRecords = additions.flatMap((addition) => {
    if (!named.has(addition)) return [unsavedRecord({ decisions: [addition] })];
    const subject = { ...addition.subject, source: decisionId };
    const apart: Decision = { id: decisionId, ...orderedAfter([]), subject, action: 'split', parts: [subject] };
    return ifKnown === 'separate' ? [unsavedRecord({ decisions: [addition, apart] })] : [];
  });
  const addedIds = idsCarrying(decisionId, await saveRevised(id, newRecords)).filter(
    (each) => !updated.ids.includes(each),
  );
  return { ...updated, ids: [...addedIds, ...updated.ids], added: addedIds.length, updated: updated.ids.length };
}
