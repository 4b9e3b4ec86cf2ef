// @vitest-environment node

import fs from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findChromium } from '../../../scripts/driver/find-browser';
import { scratchFolder } from '../../support/scratch';

vi.mock('@puppeteer/browsers', async (original) => ({
  ...(await original()),
  resolveBuildId: () => Promise.reject(new Error('offline')),
}));

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

/** A machine whose only programs are these shell scripts. Gives their folder. */
function machine(programs, uid = 1000) {
  const folder = scratchFolder();
  for (const [name, script] of Object.entries(programs))
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\n${script}`, { mode: 0o755 });
  const { existsSync } = fs;
  vi.spyOn(fs, 'existsSync').mockImplementation((file) => String(file).startsWith(folder) && existsSync(file));
  vi.spyOn(process, 'getuid').mockReturnValue(uid);
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.stubEnv('PATH', folder);
  vi.stubEnv('CHROMIUM', '');
  return folder;
}

const APT = { 'apt-get': 'case "$*" in *install*chromium*) : > "$PATH/chromium";; esac' };

test('$CHROMIUM comes before PATH, and a wrong one is an error', async () => {
  const folder = machine({ 'microsoft-edge': '', special: '' });
  expect(await findChromium()).toBe(path.join(folder, 'microsoft-edge'));
  vi.stubEnv('CHROMIUM', 'special');
  expect(await findChromium()).toBe(path.join(folder, 'special'));
  vi.stubEnv('CHROMIUM', 'missing');
  await expect(findChromium()).rejects.toThrow('no such program');
});

test('a snap is passed over, as a link or behind a script', async () => {
  const folder = machine({ snap: '', 'chromium-browser': 'exec /snap/bin/chromium "$@"', 'microsoft-edge': '' });
  fs.symlinkSync(path.join(folder, 'snap'), path.join(folder, 'chromium'));
  expect(await findChromium()).toBe(path.join(folder, 'microsoft-edge'));
  fs.rmSync(path.join(folder, 'microsoft-edge'));
  await expect(findChromium()).rejects.toThrow('a snap will not do');
});

test("with no browser, root gets Debian's", async () => {
  const folder = machine(APT, 0);
  expect(await findChromium()).toBe(path.join(folder, 'chromium'));
});

test('with no browser and no download, anyone else is told what to install', async () => {
  machine(APT);
  await expect(findChromium()).rejects.toThrow(/offline.*apt-get install chromium/s);
});
