import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { type Respond, startWeb, type Web } from './web';

/** An empty folder outside the checkout, removed when the current test ends. */
export function scratchFolder(): string {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'assay-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }), 60_000);
  return folder;
}

/** A loopback web without a browser, closed when the current test ends. */
export async function scratchWeb(respond: Respond): Promise<Web> {
  const web = await startWeb(respond);
  onTestFinished(web.close);
  return web;
}
