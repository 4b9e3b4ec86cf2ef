import type { Change } from '../model/collection';
import type { Delivered, ExportMark } from '../model/export-mark';
import type { Investor } from '../model/investor';
import type { Holding } from '../model/record';
import { lastExportTimes, marksBefore, nextMarkTime, saveMarks } from '../storage/export-marks';
import { changesSince, decisionTimes } from '../storage/history';
import { allInvestors } from '../storage/investors';
import { linkedHoldings } from '../storage/linked-holdings';
import { groupBy } from '../text/grouping';
import { type Differences, deliveredRow, differencesFrom, differencesSince } from './differences';
import type { Format } from './formats';
import { exportable, type InvestorNames, recordSheet } from './record-sheet';
import type { Sheet } from './sheet';

/** Without `investorIds` or `records`, everything. */
export interface Selection {
  investorIds?: readonly string[];
  /** Just these, in this order: what a table shows. */
  records?: readonly Holding[];
  /** Only rows that changed after this time, or that differ from their firm's last export in the same format. */
  since?: number | 'last-export';
}

export interface Selected {
  investors: Investor[];
  /** Of all investors, selected or not. */
  names: InvestorNames;
  /** The records of all investors, selected or not. */
  linked: Holding[];
  /** Every selected record, changed or not. */
  sheet: Sheet<Holding>;
  /** What the firms' sites changed in the period, by record and the oldest first. */
  events: ReadonlyMap<string, Change[]>;
  /** Set where the selection has a `since`. */
  differences?: Differences;
  /** Makes this the last export of the firms that it holds whole. The companies in `withheld` were not delivered. */
  saveAsLastExport(withheld: ReadonlySet<string>): Promise<void>;
}

/** What the firms' sites changed after a time, or after each firm's last export in any format. */
export async function selectChanges(since: NonNullable<Selection['since']>): Promise<Change[]> {
  if (since !== 'last-export') return changesSince(since);
  const { byInvestor } = await lastExportTimes();
  return (await changesSince()).filter(({ at, investorId }) => at >= (byInvestor.get(investorId) ?? 0));
}

/** A mark holds the rows that one export delivered of one firm. */
const rowsOf = (marks: ExportMark[]): Delivered => Object.assign({}, ...marks.map(({ rows }) => JSON.parse(rows)));

/** A firm's sites include the ids of the firms that were joined to it, under which older marks are stored. */
const markIds = (investors: Investor[]) => new Set(investors.flatMap(({ id, sites }) => [id, ...sites]));

function inPageOrder(records: Holding[], investors: Investor[]): Holding[] {
  const byInvestor = groupBy(records, ({ investorId }) => [investorId]);
  return investors.flatMap(({ id }) => byInvestor.get(id)?.sort((a, b) => a.position - b.position) ?? []);
}

export async function select(format: Format, { investorIds, records, since }: Selection): Promise<Selected> {
  const at = await nextMarkTime();
  const known = await allInvestors();
  const wanted = records ? new Set(records.map((record) => record.investorId)) : investorIds && new Set(investorIds);
  const investors = known.filter(({ id }) => wanted?.has(id) ?? true);
  const linked = await linkedHoldings();
  const all = records ?? inPageOrder(linked, investors);
  const names = new Map(known.map(({ id, name }) => [id, name]));
  const sheet = recordSheet(all, names);

  const byInvestor = groupBy(exportable(all), (record) => [record.investorId]);
  // Only of a firm that is selected whole can a missing row be called gone, and a new mark be saved.
  const whole = investors.filter(
    ({ id, tally }) => !records || byInvestor.get(id)?.length === tally.total + tally.removed,
  );
  const wholeIds = wanted && markIds(whole);
  const isOfWhole = ({ investorId }: ExportMark) => wholeIds?.has(investorId) ?? true;
  const readMarks = () => marksBefore(format, wanted && markIds(investors), at);

  const marks = since === 'last-export' ? await readMarks() : [];
  const markedAt = new Map(marks.map((mark) => [mark.investorId, mark.at]));
  const startOf = (investorId: string) => (typeof since === 'number' ? since : (markedAt.get(investorId) ?? 0));
  const changes = since !== undefined || format === 'json' ? await changesSince() : [];
  const events = groupBy(changes.filter((change) => change.at >= startOf(change.investorId)).reverse(), (change) => [
    change.recordId,
  ]);

  async function compare(): Promise<Differences> {
    const rejected = all.filter((record) => record.rejected);
    const compared = { sheet, rejected, events, decidedAt: await decisionTimes(startOf) };
    if (typeof since === 'number') return differencesSince(since, compared);
    const delivered = rowsOf(marks);
    return differencesFrom(delivered, marks.every(isOfWhole) ? delivered : rowsOf(marks.filter(isOfWhole)), compared);
  }

  async function saveAsLastExport(withheld: ReadonlySet<string>): Promise<void> {
    if (typeof since === 'number') return;
    const earlier = (await readMarks()).filter(isOfWhole);
    const before = withheld.size > 0 ? rowsOf(earlier) : {};
    // A firm that was deleted or joined to another gets an empty mark, so that its rows are gone only once.
    const ids = new Set([...whole.map(({ id }) => id), ...earlier.map(({ investorId }) => investorId)]);
    const rowsFor = (investorId: string) =>
      (byInvestor.get(investorId) ?? []).map((record) => [
        record.id,
        withheld.has(record.companyId) ? before[record.id] : deliveredRow(sheet, record),
      ]);
    await saveMarks(
      [...ids].map((id) => ({ format, investorId: id, at, rows: JSON.stringify(Object.fromEntries(rowsFor(id))) })),
    );
  }

  const differences = since === undefined ? undefined : await compare();
  return { investors, names, linked, sheet, events, differences, saveAsLastExport };
}
