import type { StoredEvidence } from '../model/evidence';
import type { ExportMark } from '../model/export-mark';
import type { Investor } from '../model/investor';
import type { Run } from '../model/run';
import type { Settings } from '../model/settings';
import type { Watchlist } from '../model/watchlist';
import { pooledInvestor } from '../trust/history/pooling';
import { atOneMoment, atomically, db, type Firm } from './database';
import { latestMarks } from './export-marks';
import { readFirm } from './firms';
import { mergeFirm } from './join-firms';
import { runsOf } from './runs';
import { putSettings } from './settings';
import { markCurrent } from './versions';

export interface FirmWithRuns extends Firm {
  runs: Run[];
}

/** A backup, a part at a time, so that it is never in memory whole. */
export type BackupPart =
  | { settings: Partial<Settings> }
  | { evidence: StoredEvidence }
  | { firm: FirmWithRuns }
  | { mark: ExportMark }
  | { watchlist: Watchlist };

const ownSettings = async (): Promise<Partial<Settings>> => (await db.settings.toCollection().first()) ?? {};

function readFirmWithRuns(investorId: string): Promise<FirmWithRuns | undefined> {
  return atOneMoment(async () => {
    const firm = await readFirm(investorId);
    return firm && { ...firm, runs: await runsOf(investorId).toArray() };
  });
}

/** All that is stored, each firm as it stood at one moment and after the evidence that it cites. */
export async function* storedParts(): AsyncGenerator<BackupPart> {
  yield { settings: await ownSettings() };
  for (const watchlist of await db.watchlists.toArray()) yield { watchlist };
  const given = new Set<string>();
  for (const investorId of await db.investors.toCollection().primaryKeys()) {
    const firm = await readFirmWithRuns(investorId);
    if (!firm) continue;
    for (const { checksum } of firm.dossiers.flatMap((stored) => stored.sightings)) {
      const evidence = given.has(checksum) ? undefined : await db.evidence.get(checksum);
      given.add(checksum);
      if (evidence) yield { evidence };
    }
    yield { firm };
  }
  yield* latestMarks();
}

/** A run's queue stays behind in its own browser, so here it cannot go on. */
function ended(run: Run): Run {
  if (run.state === 'ended') return run;
  const { pausedBy: _pausedBy, access: _access, ...rest } = run;
  const cause = 'It had not finished when the backup was made.';
  const progress = { done: run.progress.done, read: run.progress.read, cached: run.progress.cached, queued: 0 };
  return { ...rest, state: 'ended', outcome: 'partial', endedAt: run.updatedAt, cause, notices: [], progress };
}

/** Consent to use a browser's cookies is given in that browser, and a backup does not carry it to another. */
const withoutConsent = ({ cookies: _cookies, joins, ...investor }: Investor): Investor => ({
  ...investor,
  ...(joins && { joins: joins.map((join) => ({ ...join, other: withoutConsent(join.other) })) }),
});

async function mergeFirmWithRuns({ runs, ...firm }: FirmWithRuns, intoEmptyProfile: boolean): Promise<void> {
  const investor = withoutConsent(firm.investor);
  // A state's cause is derived anew. Kept, it would count as ended until the firm that corroborates it has arrived.
  const storedRecords = firm.dossiers.map((stored) => ({ ...stored, ground: undefined }));
  const investorId = await mergeFirm({ ...firm, investor, dossiers: storedRecords }, pooledInvestor);
  // All its records have just been derived, so the worker need not do that again.
  if (intoEmptyProfile) await markCurrent(investorId, 'records');
  const known = await db.runs.bulkGet(runs.map((run) => run.id));
  await db.runs.bulkAdd(runs.filter((_, index) => !known[index]).map((run) => ({ ...ended(run), investorId })));
}

/** A profile with no firms takes over all that a backup holds. Any other keeps its own settings and marks. */
export const isEmptyProfile = async (): Promise<boolean> => (await db.investors.count()) === 0;

/** Any profile gains the saved views whose names are new to it. */
async function mergeSettings(theirs: Partial<Settings>, intoEmptyProfile: boolean): Promise<void> {
  const own = await ownSettings();
  if (intoEmptyProfile) await putSettings({ ...theirs, ...own });
  const added = (theirs.views ?? []).filter(({ name }) => !own.views?.some((view) => view.name === name));
  if (added.length > 0) await putSettings({ views: [...(own.views ?? []), ...added] });
}

async function mergePart(part: BackupPart, intoEmptyProfile: boolean): Promise<void> {
  if ('firm' in part) await mergeFirmWithRuns(part.firm, intoEmptyProfile);
  else if ('mark' in part) {
    if (intoEmptyProfile) await db.exports.put(part.mark);
  } else if ('watchlist' in part) {
    if (!(await db.watchlists.get(part.watchlist.id))) await db.watchlists.add(part.watchlist);
  } else if ('settings' in part) {
    await mergeSettings(part.settings, intoEmptyProfile);
  } else {
    const { checksum } = part.evidence;
    // The records that cite it are still to come.
    await db.released.delete(checksum);
    if (!(await db.evidence.where({ checksum }).count())) await db.evidence.add(part.evidence);
  }
}

/** Adds the parts to what is stored, all or none, and takes nothing away. Doing it again changes nothing. */
export function mergeParts(parts: BackupPart[], intoEmptyProfile: boolean): Promise<void> {
  return atomically(async () => {
    for (const part of parts) await mergePart(part, intoEmptyProfile);
  });
}
