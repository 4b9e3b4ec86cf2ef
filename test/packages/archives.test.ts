import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import extract from 'extract-zip';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { PROJECT } from '../../scripts/driver/folders';
import { parseCsv } from '../../scripts/driver/screen';
import { Firefox } from '../support/firefox';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { scratchFolder, scratchWeb } from '../support/scratch';

const PATIENTLY = { timeout: 90_000, interval: 200 };
const archive = (kind) => path.join(PROJECT, '.output', `assay-${version}-${kind}.zip`);
const facts = (rows) => rows.map(({ name, ceo }) => [name, ceo]);

async function unpack(kind) {
  const dir = scratchFolder();
  await extract(archive(kind), { dir });
  return dir;
}

const manifestOf = async (kind) => JSON.parse(fs.readFileSync(path.join(await unpack(kind), 'manifest.json'), 'utf8'));

beforeAll(() => {
  execFileSync('npm', ['run', 'zip'], { cwd: PROJECT, env: { ...process.env, NODE_ENV: 'production' } });
});

test.each(['chrome', 'firefox', 'unpacked'])('the %s archive has no access to sites at install', async (kind) => {
  const { host_permissions = [], content_scripts = [], description, key } = await manifestOf(kind);
  expect([...host_permissions, ...content_scripts]).toEqual([]);
  // The stores refuse a key and a longer description.
  expect(key !== undefined).toBe(kind === 'unpacked');
  expect(description.length).toBeLessThanOrEqual(132);
});

test('the privacy page gives a reason for each permission', async () => {
  const page = fs.readFileSync(path.join(PROJECT, 'docs/privacy.md'), 'utf8');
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

async function openFirefox(respond) {
  const firefox = await Firefox.start(archive('firefox'), await scratchWeb(respond));
  onTestFinished(() => firefox.close(), 60_000);
  return firefox;
}

async function exportFromPopup(firefox) {
  const ended = `document.querySelector('main[aria-busy="false"]') && !document.querySelector('progress')`;
  await expect.poll(() => firefox.evaluate('popup', ended), PATIENTLY).toBe(true);
  const shown = await firefox.evaluate('popup', 'document.body.innerText');
  expect(await firefox.press('popup', 'Export CSV'), shown).toBe(true);
  await expect.poll(() => firefox.downloaded('.csv'), PATIENTLY).toBeDefined();
  return parseCsv(firefox.downloaded('.csv'));
}

test.each(['https://larkfield.example', 'http://larkfield.example'])(
  'in Firefox, a toolbar click on %s collects, crawls and exports',
  async (origin) => {
    const site = investorSite({ origin, perPage: 6, companyPages: true });
    const firefox = await openFirefox(site.respond);
    await firefox.visit(site.portfolioUrl);
    await firefox.clickToolbar();

    expect(facts(await exportFromPopup(firefox))).toEqual(facts(site.companies));
    await firefox.openPage('workbench.html#/records');
    await expect
      .poll(() => firefox.evaluate('tab', 'document.body.innerText'), PATIENTLY)
      .toContain(site.companies[0].name);
    expect(await firefox.errors()).toEqual([]);
  },
);
