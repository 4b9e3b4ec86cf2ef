import type { Decision, Subject } from '../model/decision';
import type { Dossier } from '../model/dossier';
import type { ByField, Field } from '../model/fields';
import { groupBy } from '../model/groups';
import type { Method } from '../model/methods';
import { changeOf } from '../trust/changes';
import { isSubject, markKey, mentionsIn } from '../trust/mentions';
import { type Profile, profileOf } from '../trust/profile';
import { loose } from '../trust/regroup';
import { markRemoved } from '../trust/removal';
import { seenIn } from '../trust/review-checks';
import { markOf } from '../trust/sightings';
import { db } from './database';
import { readDossiers } from './filing';
import { holdingsOf } from './holdings';
import { requireInvestor } from './investors';
import { revise } from './neighbourhood';
import { typedValue } from './typed-values';

export interface Decided {
  /** What `undo` takes. */
  decisionId: string;
  /** The records that now carry the decision. */
  ids: string[];
}

type Common = Pick<Decision, 'id' | 'at' | 'subject' | 'found'>;

const carrying = (decisionId: string, dossiers: Dossier[]): string[] =>
  dossiers.filter(({ decisions }) => decisions.some(({ id }) => id === decisionId)).map(({ id }) => id);

async function requireDossiers(ids: string[]): Promise<Dossier[]> {
  const distinct = [...new Set(ids)];
  const dossiers = await readDossiers(distinct);
  if (dossiers.length < distinct.length)
    throw new Error('A record has been merged or deleted in the meantime. Nothing was changed.');
  return dossiers;
}

function subjectOf({ current: [best], dossier, values }: Profile): Subject {
  return best
    ? { mark: best.mark, source: best.source }
    : { mark: mentionsIn(dossier)[0]?.mark ?? { name: values.name ?? '' } };
}

/** Records one action's decisions on any number of records, which may be of several investors. */
async function decide(dossiers: Dossier[], say: (common: Common, profile: Profile) => Decision[]): Promise<Decided> {
  const decisionId = crypto.randomUUID();
  const ids: string[] = [];
  for (const [investorId, own] of groupBy(dossiers, (dossier) => [dossier.investorId])) {
    const found = new Map((await holdingsOf(investorId)).map(({ id, badge, method }) => [id, { badge, method }]));
    const revised = own.map((dossier) => {
      const profile = profileOf(dossier);
      // A colleague's clock may be ahead, and a new decision must still come last.
      const at = Math.max(Date.now(), ...dossier.decisions.map((earlier) => earlier.at + 1));
      const common = { id: decisionId, at, subject: subjectOf(profile), found: found.get(dossier.id) };
      return { ...dossier, decisions: [...dossier.decisions, ...say(common, profile)] };
    });
    ids.push(...carrying(decisionId, await revise(investorId, revised)));
  }
  return { decisionId, ids };
}

export const confirm = async (ids: string[]): Promise<Decided> =>
  decide(await requireDossiers(ids), (common, profile) => [{ ...common, action: 'confirm', seen: seenIn(profile) }]);

export const reject = async (ids: string[]): Promise<Decided> =>
  decide(await requireDossiers(ids), (common) => [{ ...common, action: 'reject' }]);

/** Confirms the firm's records that one method found, less those that are disputed, stale or already confirmed. */
export async function confirmList(investorId: string, method: Method): Promise<Decided> {
  const settled = ['disputed', 'stale', 'human_reviewed'];
  const list = (await holdingsOf(investorId)).filter(
    (holding) => holding.method === method && !settled.includes(holding.state),
  );
  const dossiers = await readDossiers(list.map(({ id }) => id));
  return decide(dossiers, (common, profile) => [{ ...common, action: 'confirm-list', seen: seenIn(profile) }]);
}

export async function edit(ids: string[], field: Field, typed: string): Promise<Decided> {
  const value = typedValue(field, typed);
  if (field === 'name' && !value) throw new Error('A company needs a name. Reject the record to leave it out.');
  return decide(await requireDossiers(ids), (common, profile) => [
    { ...common, action: 'edit', field, value, was: profile.values[field] ?? '', seen: seenIn(profile, [field]) },
  ]);
}

export async function merge(ids: string[]): Promise<Decided> {
  const dossiers = await requireDossiers(ids);
  const [first] = dossiers;
  if (!first || dossiers.length < 2) throw new Error('Choose two or more records to merge.');
  if (dossiers.some(({ investorId }) => investorId !== first.investorId))
    throw new Error('Only records of one investor can be merged.');
  const marks = new Map(dossiers.flatMap(mentionsIn).map(({ mark }) => [markKey(mark), mark]));
  const latest = Math.max(0, ...dossiers.flatMap(({ decisions }) => decisions.map(({ at }) => at + 1)));
  return decide([first], (common) => [
    { ...common, at: Math.max(common.at, latest), action: 'merge', marks: [...marks.values()] },
  ]);
}

/** Makes a record of its own from these sightings. */
export async function split(id: string, sightingIds: string[]): Promise<Decided> {
  return decide(await requireDossiers([id]), (common, { dossier }) => {
    const mentions = mentionsIn(dossier).filter(({ sighting, addition }) => sighting ?? addition);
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
    const subject = { mark: markOf(values.name, values.website, values.detailUrl) };
    return loose({ decisions: [{ id: decisionId, at, subject, action: 'add', values }] });
  });
  return { decisionId, ids: carrying(decisionId, await revise(investor.id, additions)) };
}

export async function undo(decisionId: string): Promise<void> {
  const dossiers = await db.dossiers.where({ decisionIds: decisionId }).toArray();
  if (dossiers.length === 0) throw new Error('This can no longer be undone.');
  const undone = (decision: Decision) =>
    decision.id === decisionId ? { undoneAt: Date.now(), ...decision } : decision;
  for (const [investorId, own] of groupBy(dossiers, (dossier) => [dossier.investorId])) {
    await revise(
      investorId,
      own.map((dossier) => ({ ...dossier, decisions: dossier.decisions.map(undone) })),
    );
  }
}

/** Marks the companies of a held drop as removed, or lets them stay. */
export async function settleDrop(investorId: string, accept: boolean): Promise<void> {
  const { heldDrop, ...investor } = await requireInvestor(investorId);
  await db.investors.put(investor);
  if (!heldDrop || !accept) return;
  const unseen = (await readDossiers(heldDrop.recordIds)).filter(({ sightings }) =>
    sightings.every(({ role, collectedAt }) => role !== 'listing' || collectedAt < heldDrop.at),
  );
  const now = Date.now();
  await revise(
    investor.id,
    unseen.map((dossier) => markRemoved(dossier, now)),
  );
  await db.changes.bulkPut(
    unseen.map((dossier) => changeOf(dossier, { kind: 'removed', fields: [] }, heldDrop.runId, now)),
  );
}
