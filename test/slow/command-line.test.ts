import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withBrowser } from '../../scripts/command/session';
import { COMPANIES, EXITS } from '../../scripts/demo/portfolio';
import { DEMO_PORT } from '../../scripts/demo/serve';
import { Assay } from '../../scripts/driver/assay';
import { COMMAND } from '../../scripts/driver/folders';
import { parseCsv } from '../../scripts/driver/screen';
import { Clock } from '../support/clock';
import { startCommand } from '../support/command';
import { fictionalCompanies } from '../support/companies';
import { Desk } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { LEAN_SWITCHES } from '../support/lean-browser';
import { scratchFolder, scratchWeb } from '../support/scratch';
import { firstOf } from '../support/web';

const AS_SHIPPED = [process.execPath, COMMAND];
const LEAN = LEAN_SWITCHES.map((each) => `--browser-arg=${each}`);

const names = (rows) => rows.map((row) => row.name).sort();

async function setUp(respond) {
  const folder = scratchFolder();
  const web = await scratchWeb(respond);
  const start = (args, more = {}) => {
    const started = startCommand(args, { command: [...AS_SHIPPED, ...LEAN], folder, web, ...more });
    onTestFinished(async () => {
      started.child.kill();
      await started.outcome;
    }, 30_000);
    return started;
  };
  const inFolder = (name) => path.join(folder, name);
  return {
    web,
    inFolder,
    start,
    /** Works in a profile before the command uses it. */
    async prepare(profile, work) {
      const assay = await Assay.start({ profile: inFolder(profile), args: [...web.browserArgs(), ...LEAN_SWITCHES] });
      await work(assay, new Desk({ assay, web })).finally(() => assay.close());
    },
    run: (args, more?) => start(args, more).outcome,
    rowsOf: (name) => parseCsv(fs.readFileSync(inFolder(name))),
  };
}

test('with no address and no display it collects the demo site, prints it and writes the CSV', async () => {
  const { run, rowsOf, inFolder } = await setUp(() => undefined);
  const { code, stdout, stderr } = await run([], { command: AS_SHIPPED, ownPorts: [DEMO_PORT] });

  expect(code, stderr).toBe(0);
  const rows = rowsOf('assay-demo.csv');
  expect(names(rows)).toEqual(names([...COMPANIES, ...EXITS]));
  for (const { name, ceo, invested, website } of COMPANIES) {
    expect(rows.find((row) => row.name === name)).toMatchObject({ ceo, investment_year: invested, website });
    expect(stdout).toContain(name);
  }
  expect(names(rows.filter((row) => row.status === 'exited'))).toEqual(names(EXITS));
  expect(fs.existsSync(inFolder('assay/profile'))).toBe(false);
});

test('a loopback site is collected from its home page, and the profile keeps its records and cache', async () => {
  const { web, run, rowsOf } = await setUp(() => undefined);
  const site = investorSite({
    origin: `http://127.0.0.1:${web.httpPort}`,
    companies: 7,
    perPage: 4,
    companyPages: true,
  });
  web.respond = site.respond;
  const companyPagesAskedFor = () => web.requests.splice(0).filter(({ url }) => url.pathname.startsWith('/portfolio/'));

  expect(await run([site.homeUrl, '--out', 'new/first.csv'])).toMatchObject({ code: 0 });
  const first = rowsOf('new/first.csv');
  expect(first.map(({ name, ceo }) => [name, ceo])).toEqual(site.companies.map(({ name, ceo }) => [name, ceo]));
  expect(companyPagesAskedFor()).toHaveLength(7);

  await run([site.homeUrl, '--out', 'second.csv']);
  expect(rowsOf('second.csv').map((row) => row.first_seen_at)).toEqual(first.map((row) => row.first_seen_at));
  expect(companyPagesAskedFor()).toEqual([]);

  await run([site.homeUrl, '--out', 'third.csv', '--refresh']);
  expect(companyPagesAskedFor()).toHaveLength(7);
});

test('a firm that fails stops no other, and only the firms asked for are written', async () => {
  const [north, south] = ['north', 'south'].map((word, index) =>
    investorSite({ origin: `https://${word}.example`, companies: fictionalCompanies(8, 100 * index) }),
  );
  const { run, rowsOf, inFolder } = await setUp(firstOf(north.respond, south.respond, () => ({ status: 403 })));
  fs.writeFileSync(
    inFolder('firms.csv'),
    'Our firms\n\nName;Site\nNorth;north.example\nShut;shut.example\nSouth;south.example\n',
  );

  const { code, stderr } = await run(['--from', 'firms.csv', '--out', 'all.csv']);
  expect(code).toBe(1);
  expect(stderr).toMatch(/shut\.example\/? could not be read.*403/);
  expect(names(rowsOf('all.csv'))).toEqual(names([...north.companies, ...south.companies]));

  expect(await run(['south.example', '--out', 'south.csv'])).toMatchObject({ code: 0 });
  expect(names(rowsOf('south.csv'))).toEqual(names(south.companies));

  expect(await run(['shut.example', '--out', 'south.csv'])).toMatchObject({ code: 1 });
  expect(rowsOf('south.csv')).toHaveLength(8);
});

test('a URL is fetched as written, --companies writes a row a company, and --match gives a list back with its backers', async () => {
  const site = investorSite();
  const { web, run, rowsOf, inFolder } = await setUp(site.respond);
  const [{ name, website }] = site.companies;
  const url = `${site.portfolioUrl}?funds=1,2;3`;
  expect(await run([url, '--quiet', '--companies', '--out', 'companies.csv'])).toEqual({
    code: 0,
    stdout: '',
    stderr: '',
  });
  expect(web.requests.map((request) => request.url.href)).toContain(url);
  const rows = rowsOf('companies.csv');
  expect(names(rows)).toEqual(names(site.companies));
  expect(rows[0]).toMatchObject({ investors: 'Larkfield Ventures', investor_count: '1' });

  fs.writeFileSync(
    inFolder('mine.csv'),
    `Pipeline\nCompany;Site;Note\nRenamed;${website};a\n${name} Inc.;;b\nNobody;;c\n`,
  );
  expect(await run(['--match', 'mine.csv', '--out', 'mine.csv'])).toMatchObject({ code: 2 });
  expect(await run(['--match', 'mine.csv', '--out', 'matched.csv'])).toMatchObject({ code: 0 });
  expect(rowsOf('matched.csv').map((row) => [row.Note, row.backed_by, row.match])).toEqual([
    ['a', 'Larkfield Ventures', 'domain'],
    ['b', 'Larkfield Ventures', 'name'],
    ['c', '', ''],
  ]);
});

test('the ending or --format picks the format, and no address writes what the profile holds', async () => {
  const site = investorSite();
  const { run, rowsOf, inFolder } = await setUp(site.respond);
  fs.writeFileSync(inFolder('out.json'), 'mine');
  expect(await run(['--out', 'out.json'])).toMatchObject({ code: 1, stderr: expect.stringContaining('no records') });
  expect(fs.readFileSync(inFolder('out.json'), 'utf8')).toBe('mine');

  await run([site.portfolioUrl, '--out', 'out.XLSX']);
  await run(['--out', 'out.json']);
  fs.writeFileSync(inFolder('crm-no-domain.csv'), '"Company name","Assay company id"\r\n"Earlier","1"\r\n');
  fs.writeFileSync(inFolder('crm-all-columns.csv'), 'mine');
  await run(['--out', 'crm.csv', '--format', 'hubspot']);
  expect(fs.readdirSync(inFolder('.')).filter((name) => name.startsWith('crm'))).toEqual([
    'crm-all-columns.csv',
    'crm.csv',
  ]);

  expect(fs.readFileSync(inFolder('out.XLSX'), 'latin1')).toMatch(/^PK.*xl\/workbook\.xml/s);
  expect(JSON.parse(fs.readFileSync(inFolder('out.json'), 'utf8')).records).toHaveLength(12);
  expect(
    rowsOf('crm.csv')
      .map((row) => row['Company domain name'])
      .sort(),
  ).toEqual(site.companies.map((each) => each.domain).sort());
});

test('a failing AI endpoint is a warning, and its key is not left in the profile', async () => {
  const site = investorSite();
  const key = 'sk-not-to-be-kept-7f3a';
  const { web, run, rowsOf, inFolder } = await setUp(firstOf(site.respond, () => ({ status: 401, body: '{}' })));
  const env = { ASSAY_AI_URL: 'http://model.example/v1', ASSAY_AI_MODEL: 'small', ASSAY_AI_KEY: key };

  const { code, stdout, stderr } = await run([site.portfolioUrl, '--out', 'out.csv', '--profile', 'kept'], { env });
  expect(code).toBe(0);
  expect(stderr).toMatch(/Warning:.*The AI failed/);
  expect(rowsOf('out.csv')).toHaveLength(12);
  expect(web.requests.find(({ url }) => url.host === 'model.example')?.headers.authorization).toBe(`Bearer ${key}`);
  expect(stdout + stderr).not.toContain(key);
  const holdsKey = (bytes) => bytes.includes(key) || bytes.includes(Buffer.from(key, 'utf16le'));
  const files = fs
    .readdirSync(inFolder('kept'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile());
  expect(files.filter((file) => holdsKey(fs.readFileSync(path.join(file.parentPath, file.name))))).toEqual([]);
});

test('a profile in use is refused, and Ctrl-C leaves it ready for the next run', async () => {
  const site = investorSite({ companies: 6, companyPages: true });
  const hanging = (url) => (url.pathname.startsWith('/portfolio/') ? new Promise(() => {}) : undefined);
  const { web, start, run, rowsOf, inFolder } = await setUp(firstOf(hanging, site.respond));
  const first = start([site.portfolioUrl, '--out', 'out.csv']);
  await expect.poll(() => web.requests.some(({ url }) => hanging(url)), { timeout: 90_000 }).toBe(true);

  expect(await run([site.portfolioUrl])).toMatchObject({ code: 1, stderr: expect.stringContaining('is in use') });
  first.child.kill('SIGINT');
  expect(await first.outcome).toMatchObject({ code: 130, stderr: expect.stringContaining('Interrupted') });
  expect(fs.existsSync(inFolder('out.csv'))).toBe(false);

  web.respond = site.respond;
  expect(await run([site.portfolioUrl, '--out', 'out.csv'])).toMatchObject({ code: 0 });
  expect(rowsOf('out.csv').map((row) => row.ceo)).toEqual(site.companies.map((company) => company.ceo));
});

test('of two commands started together, the slower names the profile', async () => {
  const site = investorSite();
  let answer = () => {};
  const held = new Promise((resolve) => {
    answer = () => resolve(undefined);
  });
  const { run } = await setUp(async (url, request) => (await held) ?? site.respond(url, request));
  const both = ['a.csv', 'b.csv'].map((out) => run([site.portfolioUrl, '--out', out]));

  expect(await Promise.race(both)).toMatchObject({ code: 1, stderr: expect.stringMatching(/profile .* is in use/) });
  answer();
  expect((await Promise.all(both)).map(({ code }) => code).sort()).toEqual([0, 1]);
});

test('a browser without the extensions page’s private API still collects', async () => {
  const site = investorSite();
  const web = await scratchWeb(site.respond);
  const refusal = vi.spyOn(Assay.prototype, 'allowFrom').mockRejectedValue(new Error('not defined'));
  onTestFinished(() => refusal.mockRestore());

  await withBrowser({ args: web.browserArgs(), allSites: true }, async (_assay, extension) => {
    const runIds = await extension.collect({ firms: [{ url: site.portfolioUrl }] });
    await expect.poll(() => extension.runs(runIds), { timeout: 60_000 }).toMatchObject([{ state: 'ended', found: 12 }]);
  });
});

test('a large drop is a warning until --drops answers it', async () => {
  const site = investorSite({ companies: 30 });
  const { run, rowsOf } = await setUp(site.respond);
  const removed = () => rowsOf('out.csv').filter((row) => row.removed_at);
  await run([site.portfolioUrl, '--out', 'out.csv']);
  site.companies.splice(10);

  expect((await run([site.portfolioUrl, '--out', 'out.csv', '--refresh'])).stderr).toContain(
    'no longer lists 20 of its 30',
  );
  expect(removed()).toEqual([]);
  expect(await run(['--out', 'out.csv', '--drops', 'remove'])).toMatchObject({ code: 0, stderr: '' });
  expect(removed()).toHaveLength(20);
});

test('records of 220 days ago are written as stale, though no alarm has rung', async () => {
  const site = investorSite({ companies: 8 });
  const { run, rowsOf, prepare } = await setUp(site.respond);
  await prepare('old', async (assay, desk) => {
    await assay.grantHosts();
    await new Clock(assay).goToDay(-220);
    await desk.collectFirms([site.portfolioUrl]);
  });
  expect(await run(['--profile', 'old', '--out', 'out.csv'])).toMatchObject({ code: 0 });
  expect(rowsOf('out.csv').map(({ state, badge }) => [state, badge === 'green'])).toEqual(
    Array(8).fill(['stale', false]),
  );
});

test('a listing past the page limit is a warning, and --all-pages reads on', async () => {
  const site = investorSite({ companies: 25, perPage: 5 });
  const { run, rowsOf, prepare } = await setUp(site.respond);
  await prepare('kept', (_, desk) => desk.send('command', { name: 'saveSettings', input: { pageLimit: 2 } }));

  const limited = await run([site.portfolioUrl, '--profile', 'kept', '--out', 'some.csv']);
  expect(limited).toMatchObject({ code: 0, stderr: expect.stringContaining('--all-pages') });
  expect(rowsOf('some.csv')).toHaveLength(10);
  await run([site.portfolioUrl, '--profile', 'kept', '--out', 'all.csv', '--all-pages']);
  expect(rowsOf('all.csv')).toHaveLength(25);
});

test('a browser that does not start is quoted', async () => {
  const { run, inFolder } = await setUp(() => undefined);
  fs.writeFileSync(inFolder('browser'), '#!/bin/sh\necho "No usable sandbox!" >&2; echo "$@" > args; exit 1', {
    mode: 0o755,
  });

  const { code, stderr } = await run(['a.example'], { env: { CHROMIUM: inFolder('browser') } });
  expect(code).toBe(1);
  expect(stderr).toMatch(/did not start\.\nNo usable sandbox!\n.*--no-sandbox/);
  expect(fs.readFileSync(inFolder('args'), 'utf8')).toContain('--edge-skip-compat-layer-relaunch');
});

test.each([
  [['--outt', 'a.csv'], 'Unknown option'],
  [['a.example', '--out', 'a.doc'], 'names no format'],
  [['a.example', '--out', 'a.json', '--format', 'attio'], 'does not fit'],
  [['a.example', '--format', 'lotus'], 'not a format'],
  [['a.example', '--out', 'folder.csv'], 'is a folder'],
  [['a.example', '--out', 'firms.csv/a.csv'], 'cannot be written'],
  [['a.example', '--drops', 'yes'], 'remove or keep'],
  [['firms.csv'], 'write --from firms.csv'],
  [['ftp://a.example'], 'not a web address'],
  [['--from', 'missing.csv'], 'no such file'],
  [['--from', 'empty.txt'], 'no web address'],
  [['--from', 'firms.csv', '--out', 'firms.csv'], 'would overwrite'],
])('%j is refused before any request', async (args, cause) => {
  const { web, run, inFolder } = await setUp(() => undefined);
  fs.writeFileSync(inFolder('firms.csv'), 'a.example\n');
  fs.writeFileSync(inFolder('empty.txt'), '\n');
  fs.mkdirSync(inFolder('folder.csv'));

  expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(web.requests).toEqual([]);
});
