import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Browser } from 'puppeteer-core';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/driver/find-browser';
import type { Web } from './web';

/** The part of WebDriver BiDi that reaches Firefox's own window, for which Puppeteer has no method. */
interface Bidi {
  send(method: 'browsingContext.getTree', params: object): Promise<{ result: { contexts: { context: string }[] } }>;
  send(
    method: 'script.evaluate',
    params: object,
  ): Promise<{ result: { result?: { value?: string }; exceptionDetails?: { text: string } } }>;
}

type View = 'popup' | 'tab';

const quoted = JSON.stringify;

/** Firefox with an archive of Assay installed, and `web` as its whole web. */
export class Firefox {
  private constructor(
    readonly browser: Browser,
    readonly web: Web,
    private readonly id: string,
    private readonly downloads: string,
  ) {}

  static async start(archive: string, web: Web): Promise<Firefox> {
    const downloads = fs.mkdtempSync(path.join(os.tmpdir(), 'assay-firefox-'));
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      acceptInsecureCerts: true,
      timeout: 120_000,
      args: ['--remote-allow-system-access'],
      extraPrefsFirefox: {
        'network.proxy.type': 1,
        'network.proxy.http': '127.0.0.1',
        'network.proxy.http_port': web.httpPort,
        'network.proxy.ssl': '127.0.0.1',
        'network.proxy.ssl_port': web.httpPort,
        'network.proxy.allow_hijacking_localhost': true,
        'network.proxy.failover_direct': false,
        'network.proxy.allow_bypass': false,
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'browser.download.alwaysOpenPanel': false,
        // Answers every request for host access with "Allow".
        'extensions.webextOptionalPermissionPrompts': false,
      },
    });
    const id = await browser.installExtension(archive).catch(async (error) => {
      await browser.close();
      throw error;
    });
    return new Firefox(browser, web, id, downloads);
  }

  async visit(url: string): Promise<void> {
    const [page] = await this.browser.pages();
    await page?.bringToFront();
    await page?.goto(url);
  }

  /** A real toolbar click, which grants `activeTab`. */
  async clickToolbar(): Promise<void> {
    await this.inWindow(`ChromeUtils.importESModule('resource://gre/modules/ExtensionParent.sys.mjs')
      .ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window)`);
  }

  async openPage(page: string): Promise<void> {
    await this.inWindow(
      `void (gBrowser.selectedTab = gBrowser.addTrustedTab(extension.baseURI.resolve(${quoted(page)})))`,
    );
  }

  async closePage(): Promise<void> {
    await this.inWindow('void gBrowser.removeCurrentTab()');
  }

  /** The value of an expression on the `document` of the popup or of Assay's tab in front. Nothing while that is not open. */
  async evaluate(view: View, expression: string): Promise<unknown> {
    const reply = `assay:${Math.random()}`;
    const script = `{ const { document } = content; let value;
      try { value = ${expression}; } finally { sendAsyncMessage(${quoted(reply)}, value); } }`;
    return this.inWindow(`new Promise((resolve) => {
      const inFront = [...extension.views].filter((view) => view.viewType !== 'tab' || view.xulBrowser === gBrowser.selectedBrowser);
      const frame = inFront.find((view) => view.viewType === ${quoted(view)})?.xulBrowser?.messageManager;
      if (!frame) return resolve();
      frame.addMessageListener(${quoted(reply)}, ({ data }) => resolve(data));
      frame.loadFrameScript(${quoted(`data:,${encodeURIComponent(script)}`)}, false);
      // A page that closes or is replaced meanwhile never answers.
      setTimeout(resolve, 10_000);
    })`);
  }

  /** Presses the enabled button of this name as a person would, and says whether there was one. */
  press(view: View, name: string): Promise<unknown> {
    return this.evaluate(
      view,
      `[...document.querySelectorAll('button:enabled')].some((button) => {
        if ((button.ariaLabel ?? button.textContent).trim() !== ${quoted(name)}) return false;
        const input = content.windowUtils.setHandlingUserInput(true);
        button.click();
        input.destruct();
        return true;
      })`,
    );
  }

  /** Withdraws the consent to share website content, as the switch on Firefox's add-ons page does. */
  async withdrawContentConsent(): Promise<void> {
    await this.inWindow(`ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs')
      .ExtensionPermissions.remove(extension.id, { permissions: [], origins: [], data_collection: ['websiteContent'] }, extension)`);
  }

  /** The finished download with this ending, if there is one yet. */
  downloaded(ending: string): Buffer | undefined {
    const names = fs.readdirSync(this.downloads);
    const name = names.some((each) => each.endsWith('.part')) ? undefined : names.find((each) => each.endsWith(ending));
    const bytes = name === undefined ? undefined : fs.readFileSync(path.join(this.downloads, name));
    return bytes?.length ? bytes : undefined;
  }

  /** The uncaught errors of the extension's scripts so far. */
  errors(): Promise<unknown> {
    return this.inWindow(`Services.console.getMessageArray()
      .filter((entry) => entry instanceof Ci.nsIScriptError && entry.logLevel === entry.error)
      .filter((entry) => entry.sourceName.startsWith(extension.baseURI.spec))
      .map((entry) => entry.message)`);
  }

  async close(): Promise<void> {
    await this.browser.close();
    fs.rmSync(this.downloads, { recursive: true, force: true });
  }

  /** Evaluates an expression in Firefox's own window, with `extension` in scope. */
  private async inWindow(expression: string): Promise<unknown> {
    const bidi = (this.browser as unknown as { connection: Bidi }).connection;
    const tree = await bidi.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const { result } = await bidi.send('script.evaluate', {
      target: { context: tree.result.contexts[0]?.context },
      awaitPromise: true,
      expression: `(async (extension) => JSON.stringify(await (${expression})))(
        WebExtensionPolicy.getByID(${quoted(this.id)}).extension)`,
    });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
    return result.result?.value === undefined ? undefined : JSON.parse(result.result.value);
  }
}
