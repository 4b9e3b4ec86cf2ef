import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { version } from '../../package.json';
import { findChromium, findFirefox } from '../../scripts/driver/find-browser';
import { PROJECT } from '../../scripts/driver/folders';

export const archive = (kind: string): string => path.join(PROJECT, '.output', `assay-${version}-${kind}.zip`);

/** Before the tests of the packages: both browsers, installed if need be, and the archives. */
export async function setup(): Promise<void> {
  process.env.CHROMIUM = await findChromium();
  process.env.FIREFOX = findFirefox();
  execFileSync('npm', ['run', 'zip'], { cwd: PROJECT, env: { ...process.env, NODE_ENV: 'production' }, stdio: 'pipe' });
}
