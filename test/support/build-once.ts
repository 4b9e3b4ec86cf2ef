import { execFileSync } from 'node:child_process';
import { findChromium } from '../../scripts/driver/find-browser';
import { PROJECT } from '../../scripts/driver/folders';

/** Before the browser tests: one browser, installed if need be, and one build for all of them. */
export default async function setup(): Promise<void> {
  process.env.CHROMIUM = await findChromium();
  if (process.env.ASSAY_SKIP_BUILD) return;
  // In a process of its own, because vitest's NODE_ENV would make it a development build.
  execFileSync(process.execPath, ['node_modules/wxt/bin/wxt.mjs', 'build'], {
    cwd: PROJECT,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
