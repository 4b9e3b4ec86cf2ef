import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import extract from 'extract-zip';
import { expect, test } from 'vitest';
import { PROJECT } from '../../scripts/driver/folders';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { scratchFolder } from '../support/scratch';
import { archive, UNTRACKED } from '../support/zip-once';

const facts = (rows) => rows.map(({ name, ceo }) => [name, ceo]);

async function unpack(kind) {
  const dir = scratchFolder();
  await extract(archive(kind), { dir });
  return dir;
}

const manifestOf = async (kind) => JSON.parse(fs.readFileSync(path.join(await unpack(kind), 'manifest.json'), 'utf8'));

test.each(['chrome', 'firefox', 'unpacked'])('the %s archive has no access to sites at install', async (kind) => {
  const { host_permissions = [], content_scripts = [], description, key } = await manifestOf(kind);
  expect([...host_permissions, ...content_scripts]).toEqual([]);
  // The stores refuse a key and a longer description.
  expect(key !== undefined).toBe(kind === 'unpacked');
  expect(description.length).toBeLessThanOrEqual(132);
});

test('the sources archive holds only tracked files', async () => {
  const dir = await unpack('sources');
  const packed = fs.readdirSync(dir, { recursive: true }).filter((name) => fs.statSync(path.join(dir, name)).isFile());
  const tracked = spawnSync('git', ['ls-files', '-z'], { cwd: PROJECT, encoding: 'utf8' }).stdout.split('\0');
  expect(packed).toEqual(expect.arrayContaining(['package-lock.json', 'wxt.config.ts']));
  expect(packed).not.toContain(UNTRACKED);
  expect(packed.filter((name) => !tracked.includes(name))).toEqual([]);
});

test('the privacy page gives a reason for each permission', async () => {
  const page = fs.readFileSync(path.join(PROJECT, 'docs/guide/privacy.md'), 'utf8');
  const { permissions, optional_host_permissions } = await manifestOf('chrome');
  for (const permission of [...permissions, ...optional_host_permissions]) expect(page).toContain(`\`${permission}\``);
});

test('web-ext finds no error in the Firefox archive', async () => {
  const lint = ['web-ext', 'lint', '--output=json', '--source-dir', await unpack('firefox')];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  expect(JSON.parse(spawnSync('npx', lint, { cwd: PROJECT, env }).stdout.toString()).errors).toEqual([]);
});

test.each(['chrome', 'unpacked'])('the %s archive, unpacked into a clean profile, does the main job', async (kind) => {
  const site = investorSite({ perPage: 6, companyPages: true });
  const { assay } = await openLab(site.respond, { extension: await unpack(kind) });

  expect(facts(await (await assay.collect(site.portfolioUrl)).exportRows())).toEqual(facts(site.companies));
});
