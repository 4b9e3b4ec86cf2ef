import puppeteer, { type Browser } from 'puppeteer-core';
import { findChromium, isRoot } from './find-browser';
import { prepareProfile } from './profile';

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

export async function startBrowser({ profile, headed = false, args = [] }: BrowserOptions): Promise<Browser> {
  if (profile) await prepareProfile(profile);
  return puppeteer.launch({
    executablePath: await findChromium(),
    userDataDir: profile,
    headless: !headed,
    // Extensions can be installed only over a pipe, which also leaves no debugging port open to other programs.
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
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
      ...(headed ? [] : ['--disable-gpu']),
      ...(isRoot() ? ['--no-sandbox'] : []),
      ...args,
    ],
  });
}
