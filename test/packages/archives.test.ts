import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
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
const filesOf = (kind) => unzipSync(fs.readFileSync(archive(kind)));
const manifestOf = (kind) => JSON.parse(Buffer.from(filesOf(kind)['manifest.json']).toString());
const facts = (rows) => rows.map(({ name, ceo }) => [name, ceo]);

beforeAll(() => {
  execFileSync('npm', ['run', 'zip'], { cwd: PROJECT, env: { ...process.env, NODE_ENV: 'production' } });
});

test('only the archive for loading unpacked has a key, and none has host access at install', () => {
  expect(['chrome', 'firefox', 'unpacked'].map((kind) => 'key' in manifestOf(kind))).toEqual([false, false, true]);
  for (const kind of ['chrome', 'firefox', 'unpacked']) {
    expect(manifestOf(kind).host_permissions ?? []).toEqual([]);
    expect(manifestOf(kind).content_scripts ?? []).toEqual([]);
    expect(manifestOf(kind).description.length).toBeLessThanOrEqual(132);
  }
});

test('the privacy page gives a reason for each permission', () => {
  const page = fs.readFileSync(path.join(PROJECT, 'docs/privacy.md'), 'utf8');
  const { permissions, optional_host_permissions } = manifestOf('chrome');
  for (const permission of [...permissions, ...optional_host_permissions]) expect(page).toContain(`\`${permission}\``);
});

test('web-ext finds no error in the Firefox archive', () => {
  const lint = ['web-ext', 'lint', '--output=json', '--source-dir', '.output/firefox-mv3'];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  expect(JSON.parse(spawnSync('npx', lint, { cwd: PROJECT, env }).stdout.toString()).errors).toEqual([]);
});

test.each(['chrome', 'unpacked'])('the %s archive, unpacked into a clean profile, does the main job', async (kind) => {
  const extension = scratchFolder();
  for (const [name, bytes] of Object.entries(filesOf(kind))) {
    fs.mkdirSync(path.dirname(path.join(extension, name)), { recursive: true });
    if (!name.endsWith('/')) fs.writeFileSync(path.join(extension, name), bytes);
  }
  const site = investorSite({ perPage: 6, companyPages: true });
  const { assay } = await openLab(site.respond, { extension });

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
