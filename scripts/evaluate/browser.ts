import type { Page } from 'puppeteer-core';
import { startWeb } from '../../test/support/web';
import { bundle } from '../driver/bundle';
import { startBrowser } from '../driver/start-browser';
import type { SavedPage } from './saved-pages';

/** A saved page in a form that can be passed into the browser. */
export type SentPage = Omit<SavedPage, 'bytes'> & { base64: string };

export const toSend = ({ bytes, ...page }: SavedPage): SentPage => ({ ...page, base64: bytes.toString('base64') });

/** Runs `work` on a tab that has loaded the module. Chromium's parser is the users'; no host can be reached. */
export async function withModule<T>(module: string, work: (tab: Page) => Promise<T>): Promise<T> {
  const web = await startWeb(() => undefined);
  const [script, browser] = await Promise.all([bundle(module), startBrowser({ args: web.browserArgs() })]);
  try {
    const tab = await browser.newPage();
    tab.on('console', (message) => console.log(message.text()));
    await tab.evaluate(script);
    return await work(tab);
  } finally {
    await browser.close();
    web.close();
  }
}
