import type { Collection } from '../model/collection';
import type { Investor } from '../model/investor';
import type { Sighting } from '../model/sighting';
import { db } from './database';

/** An ended run can be resumed, so its collection is kept until this many have followed. */
const KEPT = 10;

/** The run's collection so far, or a new one that begins after all the investor's others. The caller stores it. */
export async function openCollection(runId: string, investorId: string): Promise<Collection> {
  const known = await db.collections.get(runId);
  if (known) return known;
  const earlier = (await db.collections.where({ investorId }).toArray()).sort((a, b) => b.startedAt - a.startedAt);
  await db.collections.bulkDelete(earlier.slice(KEPT).map((collection) => collection.runId));
  const startedAt = Math.max(Date.now(), ...earlier.map((other) => Math.max(other.startedAt, other.endedAt ?? 0) + 1));
  return { runId, investorId, startedAt, listings: [], pages: {}, placed: 0, newEvidence: [], unsettled: [] };
}

/** Whether a listing's row was last read before the user said that the list or its columns were wrong. */
export function predatesChoice({ choiceAt }: Investor, { role, collectedAt }: Sighting): boolean {
  return role === 'listing' && choiceAt !== undefined && collectedAt < choiceAt;
}

export const hasNewChoice = ({ choiceAt = 0, collectedAt = 0 }: Investor): boolean => choiceAt > collectedAt;
