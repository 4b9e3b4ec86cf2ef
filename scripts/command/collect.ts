import path from 'node:path';
import { COMPANION_NAMES, COMPANIONS } from '../../lib/exchange/formats';
import type { FirmsMessage } from '../../lib/model/messages';
import { countOf } from '../../lib/text/counts';
import { Failure } from '../driver/failure';
import type { Extension, Firm, Wanted } from './extension';
import { followRuns } from './follow-runs';
import type { Options } from './options';
import { companionName, removeCompanion, unusedName, writeWhole } from './output';
import { recordTable, reportRun, wasRead } from './report';
import { type Session, useEndpointOfEnvironment, withBrowser } from './session';
import type { Terminal } from './terminal';

interface Job extends Options, Wanted {
  firms: FirmsMessage['firms'];
  /** Where the file goes if `out` is not given. */
  folder: string;
  printsRecords?: boolean;
}

type Output = Omit<Job, 'firms'>;

/** Brings these firms up to date, answers or reports their held drops, and gives them as they then stand. */
async function updateFirms(
  extension: Extension,
  investorIds: string[],
  { drops }: Output,
  terminal: Terminal,
): Promise<Firm[]> {
  for (const { id, name, heldDrop } of await extension.firms()) {
    if (!investorIds.includes(id)) continue;
    await extension.catchUp(id);
    if (!heldDrop) continue;
    if (drops) await extension.settleDrop(id, drops === 'remove');
    else
      terminal.warn(
        `${name} no longer lists ${heldDrop.recordIds.length} of its ${heldDrop.listed} companies. They are not marked as removed. Add --drops remove or --drops keep.`,
      );
  }
  return extension.firms();
}

/** Writes the export and its companion files. Without `investorIds`, it covers all firms. */
async function writeRecords(
  extension: Extension,
  investorIds: string[] | undefined,
  job: Output,
  terminal: Terminal,
): Promise<void> {
  const { file, companions, count, notes, noteDelivery } = await extension.export(job, investorIds);
  const out = job.out ?? unusedName(path.join(job.folder, file.name));
  await writeWhole(out, file.bytes);
  terminal.say(`Wrote ${countOf(count, 'row')} to ${out}`);
  for (const note of notes) terminal.say(note);
  for (const kind of COMPANION_NAMES) {
    const [name, companion] = [companionName(out, kind), companions.get(kind)];
    if (companion) {
      await writeWhole(name, companion.bytes);
      terminal.say(`Wrote ${COMPANIONS[kind]} to ${name}`);
    } else if (removeCompanion(name)) terminal.say(`Removed ${name}, which belonged to the earlier export.`);
  }
  await noteDelivery();
}

/** Writes all that the profile holds, and fetches nothing. An empty profile leaves the file as it is. */
export function writeProfile(job: Output, { terminal }: Session): Promise<void> {
  return withBrowser({ profile: job.profile, args: job.browserArgs }, async (_assay, extension) => {
    const ids = (await extension.firms()).map(({ id }) => id);
    if (!(await updateFirms(extension, ids, job, terminal)).some(({ tally }) => tally.total + tally.removed > 0))
      throw new Failure(`The profile ${job.profile} holds no records, so no file was written. Name a firm's address.`);
    await writeRecords(extension, undefined, job, terminal);
  });
}

/** Collects the firms without a window and writes their records. Says whether every firm could be read. */
export function collect(job: Job, { terminal, signal }: Session): Promise<boolean> {
  const { firms, refresh, allPages } = job;
  terminal.status(`Starting the browser for ${countOf(firms.length, 'firm')}…`);
  // Naming the firms is the user's consent, and their sites redirect to and embed hosts that nobody can foresee.
  return withBrowser({ profile: job.profile, args: job.browserArgs, allSites: true }, async (_assay, extension) => {
    await useEndpointOfEnvironment(extension, terminal);
    signal.throwIfAborted();
    const runs = await followRuns(extension, await extension.collect({ firms, refresh, agreedToAi: true }), {
      terminal,
      allPages,
      signal,
    });

    const ids = runs.map((run) => run.investorId);
    const known = new Map((await updateFirms(extension, ids, job, terminal)).map((firm) => [firm.id, firm]));
    for (const run of runs) {
      if (job.printsRecords) terminal.say(`${recordTable(await extension.holdings(run.investorId))}\n`);
      reportRun(terminal, run, known.get(run.investorId));
    }
    const unread = runs.filter((run) => !wasRead(run)).length;
    if (unread < runs.length) await writeRecords(extension, ids, job, terminal);
    if (unread === runs.length) terminal.fail('No firm could be read, so no file was written.');
    else if (unread > 0) terminal.fail(`${unread} of ${runs.length} firms could not be read.`);
    return unread === 0;
  });
}
