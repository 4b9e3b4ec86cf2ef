import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { version } from '../../package.json';
import { findChromium, findFirefox } from '../../scripts/driver/find-browser';
import { PROJECT } from '../../scripts/driver/folders';

export const archive = (kind: string): string => path.join(PROJECT, '.output', `assay-${version}-${kind}.zip`);

/** A user's export, which lies in the checkout while the archives are made. */
export const UNTRACKED = 'untracked-export.csv';

/** Before the tests of the packages: both browsers, installed if need be, and the archives. */
export async function setup(): Promise<void> {
  process.env.CHROMIUM = await findChromium();
  process.env.FIREFOX = findFirefox();
  fs.writeFileSync(path.join(PROJECT, UNTRACKED), 'name\nAcme\n');
  try {
    execFileSync('npm', ['run', 'zip'], {
      cwd: PROJECT,
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: 'pipe',
    });
  } finally {
    fs.rmSync(path.join(PROJECT, UNTRACKED));
  }
}
