import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { PROJECT } from '../../scripts/driver/folders';
import { parseCsv } from '../../scripts/driver/screen';
import { startCommand } from '../support/command';
import { investorSite } from '../support/investor-site';
import { scratchFolder, scratchWeb } from '../support/scratch';

const UNTRACKED = new Set(['.git', '.output', '.wxt', 'node_modules']);

/** Without what `npm run` and vitest have put into the environment, as from a person's shell. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV|VITEST)/.test(name)));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, stdio: 'pipe' }).toString().trim();

function tarball() {
  const folder = scratchFolder();
  return path.join(folder, run(PROJECT, 'npm', 'pack', '--pack-destination', folder).split('\n').at(-1));
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const folder = scratchFolder();
  fs.cpSync(PROJECT, folder, { recursive: true, filter: (file) => !UNTRACKED.has(path.basename(file)) });
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

test.each([
  ['npm pack', 'globally', tarball],
  ['a git URL', 'globally', gitUrl],
  ['a git URL', 'into a project', gitUrl],
])('the command from %s, installed %s, does the main job', async (_from, where, source) => {
  const folder = scratchFolder();
  const isGlobal = where === 'globally';
  if (!isGlobal) fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  const destination = isGlobal ? ['--global', '--prefix', folder] : [];
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', ...destination, source());

  const site = investorSite({ perPage: 6, companyPages: true });
  const command = [path.join(folder, isGlobal ? 'bin' : 'node_modules/.bin', 'assay')];
  const web = await scratchWeb(site.respond);
  const outcome = await startCommand([site.homeUrl, '--out', 'out.csv'], { command, folder, web }).outcome;

  expect(outcome).toMatchObject({ code: 0 });
  const rows = parseCsv(fs.readFileSync(path.join(folder, 'out.csv')));
  expect(rows.map((row) => row.ceo)).toEqual(site.companies.map((company) => company.ceo));
});
