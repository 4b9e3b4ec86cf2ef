import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { CHROME_BUILD, PROJECT } from '../driver/folders';

const SOURCE_FOLDERS = ['entrypoints', 'components', 'lib', 'public'];
const SOURCE_FILES = ['package.json', 'package-lock.json', 'tsconfig.json', 'wxt.config.ts'];
const STAMP = `${CHROME_BUILD}.checksum`;

function filesIn(folder: string): string[] {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(entry.parentPath, entry.name));
}

/** Covers the build as well as its sources, so that a build made by other means is not taken for ours. */
function checksum(): string {
  const inProject = (name: string) => path.join(PROJECT, name);
  const files = [...SOURCE_FOLDERS.map(inProject), CHROME_BUILD].flatMap(filesIn).concat(SOURCE_FILES.map(inProject));
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex');
}

/** Runs wxt in a process of its own, since the caller's NODE_ENV may ask for a development build. */
function build(): void {
  execFileSync(process.execPath, ['node_modules/wxt/bin/wxt.mjs', 'build'], {
    cwd: PROJECT,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Brings `.output/chrome-mv3` up to date with the sources. */
export function buildIfChanged(): void {
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === checksum()) return;
  console.error('Building Assay…');
  build();
  fs.writeFileSync(STAMP, checksum());
}
