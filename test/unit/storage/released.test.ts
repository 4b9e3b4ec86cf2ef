import { Blob } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { expect, it, vi } from 'vitest';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { exportRecords } from '../../../lib/exchange/export';
import { readPage } from '../../../lib/extraction/chain';
import { parseHtml } from '../../../lib/page/html';
import { callOffscreen } from '../../../lib/platform/offscreen';
import { savedEndpoint } from '../../../lib/storage/ai';
import { runCommand } from '../../../lib/storage/commands';
import { db } from '../../../lib/storage/database';
import { allHoldings, holdingsOf } from '../../../lib/storage/holdings';
import { citedBy } from '../../../lib/storage/packs';
import { rereadFirm } from '../../../lib/storage/reread/firm';
import { pruneReleased } from '../../../lib/storage/upkeep';
import { currentVersions, outdatedFirms } from '../../../lib/storage/versions';
import { readStored } from '../../../lib/tab/read-stored';
import { loadProfile, PROFILE, releasedFile } from '../../released/dump';
import { expectWhole, partnersIn, RELEASED, releasedRows, unread, withLabelAsStage } from '../../released/expected';
import { IN_PDF, releasedSites } from '../../released/sites';
import { allStoredRecords } from '../../support/stored-records';

vi.mock('../../../lib/platform/offscreen');
// The PDF library needs a browser, so here the PDF is a page that cannot be read.
vi.mocked(callOffscreen).mockImplementation(async (job) =>
  job.url.endsWith('.pdf') ? Promise.reject(new Error('No PDFs')) : readStored(job),
);

async function catchUp() {
  for (const id of await outdatedFirms('extractor')) await rereadFirm(id);
  await pruneReleased();
  expect(unread(await allStoredRecords(), currentVersions().extractor)).toEqual(IN_PDF.map(({ name }) => name));
  expect(await db.changes.count()).toBe(0);
  expect(withLabelAsStage(await allHoldings())).toEqual([]);
  const url = new URL('https://marlowe.example/portfolio');
  const { reading } = await readPage(parseHtml(releasedSites({})(url)), url.href);
  const isStillRead = (name) => reading.findings.some(({ values }) => values.name.value === name);
  expect(partnersIn(await allHoldings())).toEqual(partnersIn(RELEASED).filter(isStillRead));
}

it('a profile of release 0.1 opens whole, and after the re-reading every decision holds', async () => {
  await loadProfile(PROFILE);
  expect(await allHoldings()).toMatchObject(RELEASED);
  expect([withLabelAsStage(RELEASED).length, partnersIn(RELEASED).length]).toEqual([10, 4]);
  expect(await db.runs.toArray()).toEqual(releasedRows('runs'));
  expect(await savedEndpoint()).toMatchObject(releasedRows('settings', 'assay-ai')[0].endpoint);
  await catchUp();
  expectWhole(await allHoldings());
  const lastSeen = new Map(RELEASED.map(({ id, lastObservedAt }) => [id, lastObservedAt]));
  for (const { id, lastObservedAt } of await allHoldings()) expect(lastObservedAt).toBe(lastSeen.get(id));

  await runCommand({ name: 'undeleteInvestor', input: { trashId: releasedRows('trash')[0].id } });
  await catchUp();
  expect((await holdingsOf('deleted.example'))[1].values).toMatchObject({ name: 'Upwell', ceo: 'Nadia Szalay' });
  const cited = new Set((await allStoredRecords()).flatMap(citedBy));
  expect(new Set(await db.evidence.toCollection().primaryKeys())).toEqual(cited);
  expect(cited.size).toBeLessThan(releasedRows('evidence').length);
});

it('a backup of release 0.1 does too, and restoring it again changes nothing', async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  const restore = () => restoreBackup(new Blob([releasedFile('backup.jsonl.gz')]));
  expect(await restore()).toMatchObject({ firms: 7, records: RELEASED.length });
  await catchUp();
  const holdings = await allHoldings();
  expectWhole(holdings);
  await restore();
  await catchUp();
  expect(await allHoldings()).toEqual(holdings);
});

it('every record id in a JSON export of release 0.1 is one of the profile’s', () => {
  const exported = gunzipSync(releasedFile('export.json.gz')).toString();
  for (const { id, rejected } of RELEASED) expect(exported.includes(id)).toBe(!rejected);
});

it('a JSON export says of that profile what release 0.1 said, with the columns in their order', async () => {
  await Promise.all(db.tables.map((table) => table.clear()));
  await loadProfile(PROFILE);
  const then = JSON.parse(gunzipSync(releasedFile('export.json.gz')).toString());
  const now = JSON.parse(await (await exportRecords({ format: 'json' })).file.text());
  const byId = ({ records }) => Object.fromEntries(records.map((record) => [record.record_id, record]));
  const columnsOf = ({ records: [first] }) => Object.keys(first).slice(0, Object.keys(first).indexOf('removed_at') + 1);
  // An export scores each record by today's rules.
  const lasting = columnsOf(then).filter((column) => !['confidence', 'badge', 'state', 'flags'].includes(column));
  const cellsOf = (record) => lasting.map((column) => `${record.record_id} ${column} ${record[column]}`);
  expect([now.format, now.version, columnsOf(now)]).toEqual([then.format, then.version, columnsOf(then)]);
  expect(columnsOf(then)).toHaveLength(33);
  expect(now.records).toHaveLength(then.records.length);
  const today = new Set(then.records.flatMap(({ record_id }) => cellsOf(byId(now)[record_id])));
  expect(then.records.flatMap(cellsOf).filter((cell) => !today.has(cell))).toEqual([]);
});
