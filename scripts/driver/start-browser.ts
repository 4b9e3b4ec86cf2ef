import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Browser } from 'puppeteer-core';
import puppeteer from 'puppeteer-core';
import { Failure } from './failure';
import { findChromium, isRoot } from './find-browser';
import { prepareProfile, refuseIfInUse } from './profile';

export interface BrowserOptions {
  /** The folder of the browser's profile, which holds the records. Without one, nothing outlives the browser. */
  profile?: string;
  /** Shows the browser's window. */
  headed?: boolean;
  /** Further switches for the browser. */
  args?: string[];
}

/** Puppeteer switches these safeguards off by default. With them on, pages behave as in a person's browser. */
const AS_FOR_A_PERSON = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-popup-blocking',
];

/** Preloading the address bar's pages, which nobody sees without a window, takes twice the time of the start itself. */
const WITHOUT_WINDOW = [
  '--disable-gpu',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
];

/** Over a pipe Puppeteer does not pass on what a dying browser said, so it is started once more to hear it. */
function lastWords(program: string, args: string[]): string {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'assay-probe-'));
  const { stderr, error } = spawnSync(program, [...args, `--user-data-dir=${profile}`], {
    timeout: 5000,
    encoding: 'utf8',
  });
  fs.rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  return stderr?.trim().split('\n').slice(0, 5).join('\n') || (error?.message ?? '');
}

export async function startBrowser({ profile, headed = false, args = [] }: BrowserOptions): Promise<Browser> {
  if (profile) await prepareProfile(profile);
  const program = await findChromium();
  const options = {
    executablePath: program,
    headless: !headed,
    // Extensions can be installed only over a pipe, which also leaves no debugging port open to other programs.
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    // Nothing listens to these events, and each would be copied through the pipe.
    networkEnabled: false,
    issuesEnabled: false,
    timeout: 120_000,
    protocolTimeout: 600_000,
    // Puppeteer's own handlers kill the browser, which can lose the profile's last writes.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
    ignoreDefaultArgs: AS_FOR_A_PERSON,
    args: [
      '--window-size=1280,900',
      '--disable-component-update',
      '--disable-quic',
      '--no-default-browser-check',
      // Edge on Windows may otherwise start itself anew, which closes the pipe. Other browsers ignore it.
      '--edge-skip-compat-layer-relaunch',
      ...(headed ? [] : WITHOUT_WINDOW),
      ...(isRoot() ? ['--no-sandbox'] : []),
      ...args,
    ],
  };
  try {
    return await puppeteer.launch({ ...options, userDataDir: profile });
  } catch (cause) {
    // Two commands started together both find the profile free, and the slower browser then quits.
    if (profile) await refuseIfInUse(profile);
    const said = lastWords(program, puppeteer.defaultArgs(options));
    const advice = /sandbox|namespace/i.test(said)
      ? 'This system does not let it set up its sandbox. If you accept the risk, add --browser-arg=--no-sandbox.'
      : headed
        ? 'If there is no screen, add --headless.'
        : 'Set $CHROMIUM to choose another Chrome, Chromium or Edge.';
    throw new Failure([`${program} did not start.`, said, advice].filter(Boolean).join('\n'), { cause });
  }
}
