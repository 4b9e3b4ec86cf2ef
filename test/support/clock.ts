import { DAY } from '../../lib/model/limits';
import type { Assay } from '../../scripts/driver/assay';
import { PATIENCE_MS, Screen } from '../../scripts/driver/screen';

/** Replaces `Date` where it is evaluated. Timers and the browser's alarms keep the real time. */
const shiftedBy = (milliseconds: number): string => `{
  const RealDate = (globalThis.RealDate ??= Date);
  const now = () => RealDate.now() + ${milliseconds};
  globalThis.Date = new Proxy(RealDate, {
    construct: (target, given) => new target(...(given.length > 0 ? given : [now()])),
    get: (target, key) => (key === 'now' ? now : target[key]),
  });
}`;

/** Shifts the date for the worker, and for the workbenches that are opened through it. */
export class Clock {
  private shift = 0;

  constructor(private readonly assay: Assay) {}

  async goToDay(day: number): Promise<void> {
    this.shift = day * DAY;
    await (await this.assay.worker()).evaluate(`${shiftedBy(this.shift)}; undefined`);
  }

  /** Brings forward an alarm that the extension has set, and waits until the browser has rung it. */
  async ring(name: string): Promise<void> {
    await (await this.assay.worker()).evaluate(`(async () => {
      const { periodInMinutes } = await chrome.alarms.get('${name}');
      const rung = new Promise((resolve) => chrome.alarms.onAlarm.addListener((alarm) => alarm.name === '${name}' && resolve()));
      await chrome.alarms.create('${name}', { when: RealDate.now(), periodInMinutes });
      await rung;
    })()`);
  }

  async openWorkbench(hash: string): Promise<Screen> {
    const page = await this.assay.browser.newPage();
    await page.evaluateOnNewDocument(shiftedBy(this.shift));
    await page.setViewport({ width: 1360, height: 800 });
    await page.goto(this.assay.url(`workbench.html${hash}`), { timeout: PATIENCE_MS });
    return new Screen(page);
  }
}
