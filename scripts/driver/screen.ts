import Papa from 'papaparse';
import type { ElementHandle, Page } from 'puppeteer-core';
import { catchDownload, type Download } from './download';

export type Scheme = 'light' | 'dark';
export type CsvRow = Record<string, string>;

/** Generous, because a wait ends as soon as its condition holds. */
export const PATIENCE_MS = 90_000;

/** Polls by timer: a popup or background tab may get no animation frames. */
const POLLING = 15;
/** A run lasts seconds, and each look takes time from it. */
const RUN_POLLING = 80;

export const parseCsv = (bytes: Buffer): CsvRow[] =>
  Papa.parse<CsvRow>(bytes.toString(), { header: true, skipEmptyLines: true }).data;

function enabledControl(name: string): Element | undefined {
  return [...document.querySelectorAll('button:enabled, a[href], summary, [role=tab], [role=menuitem]')].find(
    (control) => (control.ariaLabel ?? control.textContent ?? '').trim() === name && control.checkVisibility(),
  );
}

/** One of Assay's pages, the popup or the workbench, used as a person uses it. */
export class Screen {
  constructor(readonly page: Page) {}

  /** Waits until `condition`, which runs in the page, holds. */
  async until(condition: () => unknown, timeout = PATIENCE_MS, polling = POLLING): Promise<void> {
    await this.page.waitForFunction(condition, { polling, timeout });
  }

  text(): Promise<string> {
    return this.page.evaluate(() => document.body.innerText);
  }

  async waitForText(wanted: string | RegExp, timeout = PATIENCE_MS): Promise<void> {
    const pattern = typeof wanted === 'string' ? wanted : { source: wanted.source, flags: wanted.flags };
    await this.page
      .waitForFunction(
        (sought) => {
          const text = document.body?.innerText ?? '';
          return typeof sought === 'string'
            ? text.includes(sought)
            : new RegExp(sought.source, sought.flags).test(text);
        },
        { polling: POLLING, timeout },
        pattern,
      )
      .catch((cause) => this.complain(`"${wanted}" did not appear`, cause));
  }

  /** Waits until the popup has saved the records of the page in view. */
  waitUntilRead(timeout = PATIENCE_MS): Promise<void> {
    return this.until(() => document.querySelector('main[aria-busy="false"]'), timeout).catch((cause) =>
      this.complain('The page was not read', cause),
    );
  }

  /** Waits until the popup shows no work under way: the run has ended, is paused or waits for permission. */
  waitForRun(timeout = PATIENCE_MS): Promise<void> {
    const idle = () => document.querySelector('main[aria-busy="false"]') && !document.querySelector('progress');
    return this.until(idle, timeout, RUN_POLLING).catch((cause) => this.complain('The run did not end', cause));
  }

  /** Whether an enabled button, link or tab has this label or text now. */
  async has(name: string): Promise<boolean> {
    return (await this.page.evaluateHandle(enabledControl, name)).asElement() !== null;
  }

  /** Waits for the enabled button, link or tab with this label or text, and clicks it with the mouse. */
  async press(name: string, timeout = PATIENCE_MS): Promise<void> {
    const control = await this.page
      .waitForFunction(enabledControl, { polling: POLLING, timeout }, name)
      .catch((cause) => this.complain(`There is no "${name}" to press`, cause));
    await (control as ElementHandle).click();
  }

  /** The file that results from pressing the named button, or from any other action. */
  download(action: string | (() => Promise<unknown>), timeout = PATIENCE_MS): Promise<Download> {
    return catchDownload(this.page.browser(), typeof action === 'string' ? () => this.press(action) : action, timeout);
  }

  /** The rows behind "Export CSV"; none where that button is disabled or absent. */
  async exportRows(): Promise<CsvRow[]> {
    return (await this.has('Export CSV')) ? parseCsv((await this.download('Export CSV')).bytes) : [];
  }

  async setScheme(scheme: Scheme): Promise<void> {
    await this.page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
  }

  async screenshot(file: `${string}.png`, scheme: Scheme = 'light'): Promise<void> {
    await this.setScheme(scheme);
    await this.page.screenshot({ path: file, captureBeyondViewport: false });
  }

  private async complain(what: string, cause: unknown): Promise<never> {
    const shown = await this.text().catch(() => '(nothing: it has closed)');
    throw new Error(`${what}. The screen shows:\n${shown.slice(0, 1500)}`, { cause });
  }
}
