import 'fake-indexeddb/auto';
// @vitest-environment node
import { beforeEach, expect, it, vi } from 'vitest';
import { exportRecords } from '../../../lib/exchange/export';
import { runCommand } from '../../../lib/storage/commands';
import { holdingsOf } from '../../../lib/storage/holdings';
import { collect, company, useFreshStorage, wait } from '../../support/records';
import { rowsOf } from './holdings';

vi.mock('../../../lib/platform/messages', () => ({ askWorker: (_, message) => runCommand(message) }));

const [ALDER, BIRCH] = ['alder.example', 'birch.example'];
const collectAt = (firm, companies) => collect(companies, `https://${firm}/portfolio`);
const csv = async (selection) => rowsOf((await exportRecords({ format: 'csv', ...selection })).files[0]);
const changes = async (selection) => (await csv(selection)).map(({ change, name }) => `${change} ${name}`);

useFreshStorage();
beforeEach(async () => {
  await collectAt(ALDER, [company('Acme', { status: 'active', industry: 'Robotics; Energy' }), { name: 'Stealth' }]);
  await collectAt(BIRCH, [company('Bolt')]);
});

it('writes JSON with receipts, history and quality', async () => {
  const [acme] = await holdingsOf(ALDER);
  await runCommand({ name: 'edit', input: { ids: [acme.id], field: 'ceo', value: 'Ada Lind' } });
  const json = JSON.parse(await (await exportRecords({ format: 'json' })).files[0].text());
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
  expect(JSON.parse(await (await exportRecords({ format: 'json', investorIds: [] })).files[0].text()).records).toEqual(
    [],
  );
});

it('gives a CRM’s companies without a domain a file of their own', async () => {
  const { files, count } = await exportRecords({ format: 'attio' });
  expect(count).toBe(2);
  expect(files[1].name).toMatch(/-no-domain\.attio\.csv$/);
  expect(await rowsOf(files[1])).toMatchObject([{ Name: 'Stealth', Domains: '' }]);
});

it('counts the last export firm by firm, and only where the firm was exported whole', async () => {
  await collectAt(ALDER, [company('Acme', { status: 'exited', industry: 'Robotics; Energy' }), { name: 'Stealth' }]);
  const between = Date.now();
  await collectAt(BIRCH, [company('Bolt'), company('Cargo')]);
  expect(await changes({ since: 0 })).toEqual(['exited Acme', 'added Cargo']);
  expect(await changes({ since: between })).toEqual(['added Cargo']);

  wait(1000);
  await csv({ investorIds: [BIRCH] });
  await csv({ records: (await holdingsOf(ALDER)).slice(1) });
  expect(await changes({ since: 'last-export' })).toEqual(['exited Acme']);
  expect(await changes({ since: 'last-export' })).toEqual([]);
});
