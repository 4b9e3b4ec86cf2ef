// @vitest-environment node

import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../../lib/exchange/backup/write-backup';
import { LIMITS } from '../../../lib/model/limits';
import { db } from '../../../lib/storage/database';
import { holdingDetails } from '../../../lib/storage/holding-details';
import { allHoldings } from '../../../lib/storage/holdings';
import { allInvestors } from '../../../lib/storage/investors';
import { getSettings } from '../../../lib/storage/settings';
import { collect, command, company, useFreshStorage } from '../../support/records';

const SEEDED = { seed: 7, numRuns: 40 };
const NAMES = ['Acme', 'Bolt', 'Cargo', 'Delta', 'Ember', 'Fjord'];

const collectAt = (firm, companies) => collect(companies, `https://${firm}/portfolio`);
/** Empties the storage and leaves the clock running. */
const newProfile = () => Promise.all(db.tables.map((table) => table.clear()));
const backUp = async () => Buffer.from(await (await writeBackup()).arrayBuffer());
const restore = (bytes) => restoreBackup(new Blob([bytes]));
const idsOf = async (name) => (await allHoldings()).filter(({ values }) => values.name === name).map(({ id }) => id);

async function everything() {
  const ids = (await allHoldings()).map(({ id }) => id).sort();
  const tables = [db.evidence, db.changes, db.reports, db.runs];
  return [
    await allInvestors(),
    await holdingDetails(ids),
    await getSettings(),
    ...(await Promise.all(tables.map((table) => table.toArray()))),
  ];
}

async function someWork() {
  await collectAt(
    'alder.example',
    NAMES.map((name) => company(name)),
  );
  await collectAt('birch.example', [company('Acme', { description: 'Ünïcode 😀 \u2028 "quoted"\n' })]);
  await collectAt(
    'alder.example',
    [...NAMES.slice(0, 5), 'Gale'].map((name) => company(name)),
  );
  await command('edit', { ids: await idsOf('Bolt'), field: 'ceo', value: 'Ada Lind' });
  await command('reject', { ids: await idsOf('Cargo') });
  await command('addRecords', { investorId: 'birch.example', rows: [{ name: 'Stealth' }] });
  await command('saveSettings', { reviewThreshold: 65 });
}

useFreshStorage();

it('restores everything into an empty profile, and changes nothing the second time', async () => {
  await someWork();
  const [before, backup] = [await everything(), await backUp()];
  await newProfile();
  expect(await restore(backup)).toEqual({ firms: 2, records: 9, pages: 3 });
  expect(await everything()).toEqual(before);
  await restore(backup);
  expect(await everything()).toEqual(before);
});

it('loses nothing of any history', () => {
  const step = fc.record({
    firm: fc.constantFrom('alder.example', 'birch.example'),
    names: fc.subarray(NAMES, { minLength: 1 }),
    action: fc.constantFrom('confirm', 'reject', 'edit'),
    value: fc.string({ unit: 'binary' }),
  });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 4 }), async (steps) => {
    await newProfile();
    for (const { firm, names, action, value } of steps) {
      await collectAt(
        firm,
        names.map((name) => company(name)),
      );
      await command(action, { ids: await idsOf(names[0]), field: 'location', value });
    }
    const [before, backup] = [await everything(), await backUp()];
    await newProfile();
    await restore(backup);
    expect(await everything()).toEqual(before);
  });
  return fc.assert(property, { ...SEEDED, numRuns: 15 });
});

it('pools two colleagues’ work, keeping both sides of a conflicting edit and one’s own settings', async () => {
  await someWork();
  await command('updateInvestor', { investorId: 'birch.example', cookies: true });
  const theirs = await backUp();
  await newProfile();
  await collectAt('alder.example', [company('Bolt'), company('Helix')]);
  await command('edit', { ids: await idsOf('Bolt'), field: 'ceo', value: 'Bo Ek' });
  await command('saveSettings', { reviewThreshold: 40 });
  await restore(theirs);

  const [bolt, ...doubles] = await holdingDetails(await idsOf('Bolt'));
  expect(doubles).toEqual([]);
  expect(bolt.sources.ceo.map(({ value }) => value).sort()).toEqual(['Ada Lind', 'Bo Ek']);
  expect(bolt.flags).toContain('conflicting-edits');
  expect([await idsOf('Helix'), await idsOf('Stealth')].map((ids) => ids.length)).toEqual([1, 1]);
  expect((await getSettings()).reviewThreshold).toBe(40);
  expect((await allInvestors()).filter(({ cookies }) => cookies)).toEqual([]);
});

it('reads a backup that was unpacked and saved again on Windows', async () => {
  await someWork();
  const text = gunzipSync(await backUp()).toString();
  expect(await restore(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)).toMatchObject({ records: 9 });
});

// Users keep such files, so this one is never written anew.
it('reads a backup of version 1', async () => {
  await restore(readFileSync(new URL('backup-version-1.jsonl', import.meta.url)));
  const activeDecisions = ({ values, rejected, removedAt }) =>
    [values.name, values.ceo, rejected && 'rejected', removedAt && 'removed'].filter(Boolean).join(' ');
  expect((await allHoldings()).map(activeDecisions).sort().join(', ')).toBe(
    'Acme, Acme, Bolt Ada Lind, Cargo rejected, Delta, Ember, Fjord removed, Gale, Stealth',
  );
});

describe('a file that cannot be restored', () => {
  let backup: Buffer;
  const edited = (edit: (text: string) => string) => () => gzipSync(edit(gunzipSync(backup).toString()));
  const expectEmpty = async () =>
    expect(await Promise.all(db.tables.map((table) => table.count()))).toEqual(db.tables.map(() => 0));

  beforeEach(async () => {
    await someWork();
    backup = await backUp();
    await newProfile();
  });

  it.each([
    ['empty', () => '', 'not an Assay backup'],
    ['an export', () => '{\n  "format": "assay-export"\n}', 'not an Assay backup'],
    ['newer', edited((text) => text.replace('"version":2', '"version":3')), 'made by a newer Assay'],
    ['cut short', () => backup.subarray(0, -20), /cut short|damaged/],
    ['without its end', edited((text) => text.replace(/.*\n$/, '')), 'cut short'],
    ['without a line', edited((text) => text.replace(/{"type":"record".*\n/, '')), /counts \d+ entries/],
    [
      'wrong in its last firm',
      edited((text) => text.replace('"action":"add"', '"action":7')),
      /line \d+ has a wrong or missing “dossier/,
    ],
    [
      'with a changed page',
      edited((text) => text.replace(/"gzip":"[^"]+/, `"gzip":"${gzipSync('x').toString('base64')}`)),
      'does not match its checksum',
    ],
  ])('changes nothing and says why: %s', async (_, file, why) => {
    await expect(restore(file())).rejects.toThrow(why);
    await expectEmpty();
  });

  it('is refused unread when it is too large', async () => {
    await expect(restoreBackup({ size: LIMITS.backupBytes + 1 })).rejects.toThrow('larger than the 2 GB');
  });

  it('is refused wherever it is cut or a byte is changed', async () => {
    const GZIP_HEADER = 10;
    const place = fc.integer({ min: GZIP_HEADER, max: backup.length - 1 });
    const property = fc.asyncProperty(place, fc.boolean(), async (at, cut) => {
      const broken = cut ? backup.subarray(0, at) : backup.map((byte, index) => (index === at ? byte ^ 0xff : byte));
      await expect(restore(broken)).rejects.toMatchObject({ name: 'BackupError' });
    });
    await fc.assert(property, SEEDED);
    await expectEmpty();
  });

  it('is restored whole or not at all, whichever one value is emptied or garbled', async () => {
    const text = gunzipSync(backup).toString();
    const values = [...text.matchAll(/(?<=":)(?:"[^"\\]*"|\d+|\[[^[\]]*\]|\{[^{}]*\})/g)];
    const property = fc.asyncProperty(
      fc.constantFrom(...values),
      fc.constantFrom(0, 1),
      async ({ 0: value, index }, pick) => {
        const odd = { '"': ['""', '"?"'], '[': ['[]', '[]'], '{': ['{}', '{}'] }[value[0]] ?? ['-1', '1e300'];
        await newProfile();
        await restore(text.slice(0, index) + odd[pick] + text.slice(index + value.length)).then(
          everything,
          expectEmpty,
        );
      },
    );
    await fc.assert(property, SEEDED);
  });

  it('is refused whatever its lines hold', async () => {
    const line = fc.record({
      type: fc.constantFrom('firm', 'record', 'evidence', 'end'),
      investor: fc.jsonValue(),
      dossier: fc.jsonValue(),
    });
    const property = fc.asyncProperty(fc.array(line), async (lines) => {
      const text = [{ format: 'assay-backup', version: 1 }, ...lines].map((each) => JSON.stringify(each)).join('\n');
      await expect(restore(text)).rejects.toMatchObject({ name: 'BackupError' });
    });
    await fc.assert(property, SEEDED);
    await expectEmpty();
  });
});
