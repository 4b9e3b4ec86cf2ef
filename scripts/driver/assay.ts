import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import pWaitFor from 'p-wait-for';
import type { Browser, Page, Target, WebWorker } from 'puppeteer-core';
import { ALL_SITES } from '../../lib/text/addresses';
import { Failure } from './failure';
import { CHROME_BUILD } from './folders';
import { PATIENCE_MS, Screen } from './screen';
import { type BrowserOptions, startBrowser } from './start-browser';

export interface AssayOptions extends BrowserOptions {
  /** The folder of an unpacked build. */
  extension?: string;
}

/** Any file of the browser's extensions page has that page's API, and this one loads without its heavy interface. */
const EXTENSIONS_PAGE = 'chrome://extensions/strings.m.js';

/** What the driver calls of the browser's own API, inside its pages. */
declare const chrome: {
  developerPrivate: {
    addHostPermission(id: string, origin: string): Promise<void>;
    updateExtensionConfiguration(change: { extensionId: string; pinnedToToolbar: boolean }): Promise<void>;
  };
  permissions: { request(wanted: { origins: string[] }): Promise<boolean>; getAll(): Promise<{ origins: string[] }> };
};

/** A browser with Assay installed. */
export class Assay {
  private popup?: Page;
  /** A changed copy of the build, which lasts as long as the browser. */
  private copy?: string;

  private constructor(
    readonly browser: Browser,
    readonly id: string,
    private readonly build: string,
    /** The tab that `visit` uses. */
    public tab: Page,
  ) {}

  /**
   * Starting again on the same profile finds the records and settings of the last time. To the browser each
   * start is a new install, so the worker gets `onInstalled`, and neither alarms nor host access are kept.
   */
  static async start({ extension = CHROME_BUILD, ...options }: AssayOptions = {}): Promise<Assay> {
    const browser = await startBrowser(options);
    try {
      const id = await browser.installExtension(extension).catch(async (cause: Error) => {
        throw new Failure(
          `${await browser.version()} did not install ${extension} (${cause.message}). It may be too old, or a policy may forbid it.`,
          { cause },
        );
      });
      const assay = new Assay(browser, id, extension, (await browser.pages())[0] ?? (await browser.newPage()));
      await assay.workerTarget();
      return assay;
    } catch (error) {
      await browser.close();
      throw error;
    }
  }

  url(path: string): string {
    return `chrome-extension://${this.id}/${path}`;
  }

  async visit(url: string): Promise<Page> {
    if (this.tab.isClosed()) this.tab = await this.browser.newPage();
    await this.tab.goto(url, { timeout: PATIENCE_MS });
    return this.tab;
  }

  /** A real toolbar click, which grants `activeTab`. Returns as soon as the popup exists. */
  async openPopup(tab = this.tab): Promise<Screen> {
    await this.closePopup();
    await tab.bringToFront();
    const earlier = new Set(this.browser.targets());
    const extension = (await this.browser.extensions()).get(this.id);
    if (!extension) throw new Error('Assay is not installed');
    await extension.triggerAction(tab);
    const target = await this.browser.waitForTarget(
      (candidate) => !earlier.has(candidate) && candidate.url().startsWith(this.url('popup.html')),
      { timeout: PATIENCE_MS },
    );
    this.popup = await target.asPage();
    return new Screen(this.popup);
  }

  /** A real toolbar click. Returns once the page in view has been read and saved. */
  async clickToolbar(tab = this.tab): Promise<Screen> {
    const popup = await this.openPopup(tab);
    await popup.waitUntilRead();
    return popup;
  }

  /** Visits, clicks and waits for the whole run. */
  async collect(url: string): Promise<Screen> {
    const popup = await this.clickToolbar(await this.visit(url));
    await popup.waitForRun();
    return popup;
  }

  async closePopup(): Promise<void> {
    // A popup closes by itself when it loses the focus.
    await this.popup?.close().catch(() => {});
    this.popup = undefined;
  }

  /** Opens one of the extension's pages in a new tab. */
  async open(path: string): Promise<Screen> {
    const page = await this.browser.newPage();
    await page.goto(this.url(path), { timeout: PATIENCE_MS });
    return new Screen(page);
  }

  openWorkbench(hash = ''): Promise<Screen> {
    return this.open(`workbench.html${hash}`);
  }

  /** Browsers hide a new extension's button in a menu. Says whether this one let it be pinned. */
  pinToToolbar(): Promise<boolean> {
    return this.inBackgroundTab(EXTENSIONS_PAGE, (page) =>
      page.evaluate(
        (extensionId) => chrome.developerPrivate.updateExtensionConfiguration({ extensionId, pinnedToToolbar: true }),
        this.id,
      ),
    ).then(
      () => true,
      () => false,
    );
  }

  /** Answers "Allow" in advance: the extension's next request for these sites succeeds without a prompt. */
  async allowHosts(origins = ALL_SITES): Promise<void> {
    await this.inBackgroundTab(EXTENSIONS_PAGE, (page) => this.allowFrom(page, origins));
  }

  /** Gives the extension access to these sites now, as if it had asked and the user had agreed. */
  async grantHosts(origins = ALL_SITES): Promise<void> {
    const granted = await this.inBackgroundTab(EXTENSIONS_PAGE, async (page) => {
      await this.allowFrom(page, origins);
      await page.goto(this.url('manifest.json'), { timeout: PATIENCE_MS });
      return page.evaluate((sites) => chrome.permissions.request({ origins: sites }), origins);
    });
    if (!granted) throw new Error(`The browser refused access to ${origins.join(', ')}`);
  }

  /**
   * Gives access to all sites in any browser. Where the extensions page's private API is not to be had, a copy of the
   * build that asks for it in its manifest is installed instead. That closes the extension's pages and keeps its records.
   */
  async grantAllSites(): Promise<void> {
    try {
      await this.grantHosts();
    } catch {
      this.copy = await fs.mkdtemp(path.join(os.tmpdir(), 'assay-build-'));
      await fs.cp(this.build, this.copy, { recursive: true });
      const file = path.join(this.copy, 'manifest.json');
      const { optional_host_permissions, ...manifest } = JSON.parse(await fs.readFile(file, 'utf8'));
      await fs.writeFile(file, JSON.stringify({ ...manifest, host_permissions: optional_host_permissions }));
      const earlier = await this.workerTarget();
      await this.browser.installExtension(this.copy);
      await this.workerTarget(earlier);
    }
  }

  grantedHosts(): Promise<string[]> {
    return this.inBackgroundTab(this.url('manifest.json'), (page) =>
      page.evaluate(async () => (await chrome.permissions.getAll()).origins),
    );
  }

  /** The background worker, once it is running and active. The browser forgets one that is ended while it installs. */
  async worker(): Promise<WebWorker> {
    const worker = await (await this.workerTarget()).worker();
    if (!worker) throw new Error('The background worker cannot be reached');
    const isActive = async () => (await worker.evaluate('globalThis.serviceWorker?.state')) === 'activated';
    await pWaitFor(isActive, { timeout: PATIENCE_MS });
    return worker;
  }

  /** Ends the worker as the browser does when it is idle. An alarm or a message starts it again. */
  async killWorker(): Promise<void> {
    const target = await this.workerTarget();
    await (await this.worker()).close();
    await pWaitFor(() => !this.browser.targets().includes(target), { timeout: PATIENCE_MS });
  }

  async close(): Promise<void> {
    await this.browser.close();
    if (this.copy) await fs.rm(this.copy, { recursive: true, force: true });
  }

  private async allowFrom(extensionsPage: Page, origins: string[]): Promise<void> {
    for (const origin of origins)
      await extensionsPage.evaluate((id, site) => chrome.developerPrivate.addHostPermission(id, site), this.id, origin);
  }

  private workerTarget(except?: Target): Promise<Target> {
    return this.browser.waitForTarget(
      (target) => target !== except && target.type() === 'service_worker' && target.url().startsWith(this.url('')),
      { timeout: PATIENCE_MS },
    );
  }

  private async inBackgroundTab<T>(url: string, work: (page: Page) => Promise<T>): Promise<T> {
    const page = await this.browser.newPage({ background: true });
    try {
      await page.goto(url, { timeout: PATIENCE_MS });
      return await work(page);
    } finally {
      await page.close();
    }
  }
}
