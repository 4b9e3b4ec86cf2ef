// @vitest-environment node
import { beforeEach, describe, expect, it } from 'vitest';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../../lib/exchange/backup/write-backup';
import { exportRecords } from '../../../lib/exchange/export';
import { runCommand } from '../../../lib/storage/commands';
import { forgetLastExport } from '../../../lib/storage/export-marks';
import { holdingsOf } from '../../../lib/storage/holdings';
import { collect, command, company, emptyStorage, record, useFreshStorage, wait } from '../../support/records';
import { rowsOf } from './holdings';

const [ALDER, BIRCH] = ['alder.example', 'birch.example'];
const collectAt = (firm, companies) => collect(companies, `https://${firm}/portfolio`);
async function csv(selection, setApart = true) {
  const { file, noteDelivery } = await exportRecords({ format: 'csv', ...selection });
  await noteDelivery({ setApart });
  return rowsOf(file);
}
const LAST = { since: 'last-export' };
const changes = async (selection) => (await csv(selection)).map(({ change, name }) => `${change} ${name}`);

useFreshStorage();
beforeEach(async () => {
  await collectAt(ALDER, [company('Acme', { status: 'active', industry: 'Robotics; Energy' }), { name: 'Stealth' }]);
  await collectAt(BIRCH, [company('Bolt')]);
});

it('writes JSON with receipts, history and quality', async () => {
  const [acme] = await holdingsOf(ALDER);
  await runCommand({ name: 'edit', input: { ids: [acme.id], field: 'ceo', value: 'Ada Lind' } });
  const json = JSON.parse(await (await exportRecords({ format: 'json' })).file.text());
  expect(json.extractionQuality).toMatchObject({ totalPages: 2, extractionMethods: { pageStructure: 3, ai: 0 } });
  expect(json.investors.map((firm) => firm.extractionQuality.extractionMethods.pageStructure)).toEqual([2, 1]);
  expect(json.records.map(({ name }) => name)).toEqual(['Acme', 'Stealth', 'Bolt']);
  const [record] = json.records;
  expect(record).toMatchObject({ industry: ['Robotics', 'Energy'], location: null });
  expect(record.receipts.name[0]).toMatchObject({
    by: 'page',
    quote: 'Acme',
    checksum: expect.stringMatching(/^\w{64}$/),
  });
  expect(record.receipts.ceo).toMatchObject([{ by: 'person', value: 'Ada Lind' }]);
  expect(record.history.at(-1).after).toBe(record.confidence);
});

it('writes valid JSON for no records', async () => {
  expect(JSON.parse(await (await exportRecords({ format: 'json', investorIds: [] })).file.text()).records).toEqual([]);
});

it('gives a CRM’s companies without a domain a file of their own', async () => {
  const { companions, count } = await exportRecords({ format: 'attio' });
  expect(count).toBe(2);
  expect(companions['no-domain'].name).toMatch(/-no-domain\.attio\.csv$/);
  expect(await rowsOf(companions['no-domain'])).toMatchObject([{ Name: 'Stealth', Domains: '' }]);
});

it('keeps all investors of a company in a CRM row, whatever the filter or the change', async () => {
  await collectAt(BIRCH, [company('Bolt'), company('Acme')]);
  const investors = async (selection) =>
    (await csv({ format: 'hubspot', ...selection })).map(
      (row) => `${row['Company name']}: ${row.Investors.toLowerCase()}`,
    );
  const both = [expect.stringMatching(/^Acme: alder.*;birch/)];
  expect(await investors({ investorIds: [ALDER] })).toEqual(both);
  await investors({});
  const acme = await record('Acme', BIRCH);
  await command('edit', { ids: [acme.id], field: 'stage', value: 'Seed' });
  expect(await investors(LAST)).toEqual(both);
  await command('reject', { ids: [acme.id] });
  expect(await investors(LAST)).toEqual([expect.stringMatching(/^Acme: alder[^;]*$/)]);
});

it('gives Affinity no blank cell, and the other columns in a file of their own', async () => {
  const { file, companions, notes } = await exportRecords({ format: 'affinity' });
  const rows = await rowsOf(file);
  expect(rows.map((row) => row.Website).sort()).toEqual(['https://acme.example/', 'https://bolt.example/']);
  expect(rows.flatMap(Object.values)).not.toContain('');
  expect((await rowsOf(companions['all-columns'])).map((row) => row.Sectors).sort()).toEqual(['', 'Robotics;Energy']);
  expect(notes.at(-1)).toMatch(/Sectors, Portfolio status, Assay sector\.$/);
});

describe('changes since', () => {
  const exitAcme = () =>
    collectAt(ALDER, [company('Acme', { status: 'exited', industry: 'Robotics; Energy' }), { name: 'Stealth' }]);

  it.each(['the last export', 'a date'])(
    '%s: new firms, added companies, corrections and rejections',
    async (start) => {
      await csv({});
      wait(1000);
      const since = start === 'a date' ? Date.now() : 'last-export';
      await exitAcme();
      await collectAt('cedar.example', [company('Cargo')]);
      await command('addRecords', { investorId: BIRCH, rows: [{ name: 'Typed' }] });
      await command('edit', { ids: [(await record('Bolt', BIRCH)).id], field: 'ceo', value: 'Ada Lind' });
      const { id } = await record('Stealth', ALDER);
      await command('reject', { ids: [id] });

      const rows = await csv({ since });
      expect(rows.map(({ change, name }) => `${change} ${name}`).sort()).toEqual([
        'added Cargo',
        'added Typed',
        'changed Bolt',
        'exited Acme',
        'gone Stealth',
      ]);
      expect(rows[0].changed_fields).toBe('Status: active → exited');
      expect(rows.at(-1)).toMatchObject({
        record_id: id,
        changed_fields: 'Rejected',
        removed_at: new Date().toISOString(),
      });
    },
  );

  it('the last export: merged records and deleted firms are gone, once', async () => {
    const before = await csv({});
    await csv({ format: 'tsv' });
    await (await exportRecords({ format: 'json' })).noteDelivery({ setApart: false });
    await command('merge', { ids: (await holdingsOf(ALDER)).map(({ id }) => id) });
    await command('deleteInvestor', { investorId: BIRCH });
    const [kept] = await holdingsOf(ALDER);
    const lost = before
      .map((row) => row.record_id)
      .filter((id) => id !== kept.id)
      .sort();

    const gone = (await csv(LAST)).filter(({ change }) => change === 'gone');
    expect(gone.map((row) => row.record_id).sort()).toEqual(lost);
    expect(await changes(LAST)).toEqual([]);
    const json = JSON.parse(await (await exportRecords({ format: 'json', ...LAST })).file.text());
    expect(json.gone.map((row) => row.record_id).sort()).toEqual(lost);
  });

  it('the last export counts firm by firm, and only where the firm was exported whole', async () => {
    await csv({});
    await exitAcme();
    await collectAt(BIRCH, [company('Bolt'), company('Cargo')]);
    await csv({ investorIds: [BIRCH] });
    await csv({ since: 0 });
    expect(await changes({ records: (await holdingsOf(ALDER)).slice(1), ...LAST })).toEqual([]);
    expect(await changes(LAST)).toEqual(['exited Acme']);
    expect(await changes(LAST)).toEqual([]);
  });

  it('the last export is of the same format, was delivered, and can be taken back', async () => {
    await csv({});
    await exitAcme();
    await csv({ format: 'hubspot' });
    await exportRecords({ format: 'csv', ...LAST });
    expect(await changes(LAST)).toEqual(['exited Acme']);
    await forgetLastExport('csv');
    wait(-3_600_000);
    expect(await changes(LAST)).toEqual(['exited Acme']);
    expect(await changes(LAST)).toEqual([]);
  });

  it('the last export travels in a backup, but only into an empty profile', async () => {
    await csv({});
    await exitAcme();
    const backup = await writeBackup();
    await emptyStorage();
    await restoreBackup(backup);
    expect(await changes(LAST)).toEqual(['exited Acme']);

    await emptyStorage();
    await collectAt(BIRCH, [company('Bolt')]);
    await restoreBackup(backup);
    expect((await changes(LAST)).sort()).toEqual(['added Acme', 'added Bolt', 'added Stealth']);
  });

  it('the last export: companies set apart come again until their file is taken', async () => {
    const setApart = async () => (await exportRecords({ format: 'attio', ...LAST })).companions['no-domain'];
    await csv({ format: 'attio' }, false);
    expect(await rowsOf(await setApart())).toMatchObject([{ Name: 'Stealth' }]);
    expect(await csv({ format: 'attio', ...LAST })).toEqual([]);
    expect(await setApart()).toBeUndefined();
  });
});
