import type { Page } from 'puppeteer-core';
import type { Holding } from '../../lib/model/record';
import type { Run } from '../../lib/model/run';
import type { Lab } from './lab';
import type { Visit } from './web';

declare const chrome: { runtime: { sendMessage(message: object): Promise<{ res?: unknown; err?: Error }> } };

const POLL_MS = 200;
const PATIENCE_MS = 90_000;

/** Waits until `look` gives something, and gives that. */
export async function eventually<T>(look: () => T | Promise<T>, patience = PATIENCE_MS): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + patience; Date.now() < deadline; ) {
    const seen = await look();
    if (seen) return seen;
    await new Promise((again) => setTimeout(again, POLL_MS));
  }
  throw new Error(`It never came to pass: ${look}`);
}

/** A background tab of the extension's origin, from which a test sends the worker's messages and reads its tables. */
export class Desk {
  private page?: Page;

  constructor(private readonly lab: Lab) {}

  async tab(): Promise<Page> {
    const { assay } = this.lab;
    if (this.page?.browser() !== assay.browser) {
      this.page = await assay.browser.newPage({ background: true });
      await this.page.goto(assay.url('manifest.json'));
    }
    return this.page;
  }

  async send(type: string, data: object): Promise<unknown> {
    const message = { type, data, timestamp: 0 };
    const { res, err } = await (await this.tab()).evaluate((sent) => chrome.runtime.sendMessage(sent), message);
    if (err) throw new Error(err.message);
    return res;
  }

  /** All rows of a table. With a `change`, it is first made to each of them. */
  async rows<Row>(table: string, change?: Partial<Row>): Promise<Row[]> {
    return (await this.tab()).evaluate(`new Promise((resolve, reject) => {
      const opening = indexedDB.open('assay');
      opening.onupgradeneeded = () => { opening.transaction.abort(); resolve([]); };
      opening.onsuccess = () => {
        const change = ${JSON.stringify(change)};
        const transaction = opening.result.transaction('${table}', change ? 'readwrite' : 'readonly');
        const all = transaction.objectStore('${table}').getAll();
        all.onsuccess = () => change && all.result.forEach((row) => all.source.put(Object.assign(row, change)));
        transaction.oncomplete = () => resolve(all.result);
        transaction.onabort = () => reject(transaction.error);
        opening.result.close();
      };
    })`) as Promise<Row[]>;
  }

  /** The oldest first. */
  async runs(): Promise<Run[]> {
    return (await this.rows<Run>('runs')).sort((a, b) => a.startedAt - b.startedAt);
  }

  /** Waits until no run is running, and gives the latest. */
  lastRun(patience?: number): Promise<Run> {
    return eventually(async () => {
      const runs = await this.runs();
      return runs.some(({ state }) => state === 'running') ? undefined : runs.at(-1);
    }, patience);
  }

  async collectFirms(urls: string[], order: object = {}): Promise<Run> {
    await this.send('collectFirms', { firms: urls.map((url) => ({ url })), ...order });
    return this.lastRun();
  }

  async records(): Promise<Holding[]> {
    const blocks = await this.rows<{ holdings: string }>('blocks');
    return blocks.flatMap(({ holdings }) => Object.values(JSON.parse(holdings) as Record<string, Holding>));
  }

  async names(): Promise<string[]> {
    return (await this.records()).map(({ values }) => values.name ?? '').sort();
  }

  /** The records without their ids and times, in an order that does not depend on how they were collected. */
  async facts(): Promise<object[]> {
    const key = ({ investorId, values }: Holding) => `${investorId} ${values.name}`;
    return (await this.records())
      .sort((a, b) => key(a).localeCompare(key(b)))
      .map(({ investorId, values, method, confidence, completeness, state, flags, removedAt }) => ({
        investorId,
        values,
        method,
        confidence,
        completeness,
        state,
        flags,
        removedAt,
      }));
  }
}

/** The most requests that any host had under way at once, and within one second, by the server's clock. */
export function peakLoad(requests: Visit[]): { inFlight: number; aSecond: number } {
  const most = (overlaps: (visit: Visit, other: Visit) => boolean) =>
    Math.max(
      ...requests.map(
        (visit) => requests.filter((other) => other.url.host === visit.url.host && overlaps(visit, other)).length,
      ),
    );
  return {
    inFlight: most(({ at }, other) => other.at <= at && at < (other.endedAt ?? Infinity)),
    aSecond: most(({ at }, other) => other.at >= at && other.at < at + 1000),
  };
}

/** The requests that Assay sent itself, as against those of tabs and windows. */
export const fetched = (lab: Lab): Visit[] =>
  lab.web.requests.filter(({ headers }) => headers.accept?.includes('application/pdf'));
