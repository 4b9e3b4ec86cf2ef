import type { CDPSession } from 'puppeteer-core';
import type { Assay } from '../driver/assay';
import { expectSaved, newFirms, visitFirm } from './new-firms';
import { inLab, median, repeat, type Scenario } from './scenario';

async function secondsByProcess(browser: CDPSession): Promise<Map<number, number>> {
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
}

async function cpuSeconds(assay: Assay, companies: number): Promise<number> {
  await visitFirm(assay, companies);
  const browser = await assay.browser.target().createCDPSession();
  const before = await secondsByProcess(browser);
  const popup = await assay.clickToolbar();
  await popup.waitForRun();
  const after = await secondsByProcess(browser);
  await expectSaved(popup, companies);
  return [...after].reduce((sum, [id, seconds]) => sum + seconds - (before.get(id) ?? 0), 0);
}

/** After a first click, so that starting the extension counts for neither size. */
const inNewBrowser = (companies: number) =>
  inLab(newFirms, async ({ assay }) => {
    await cpuSeconds(assay, 10);
    return cpuSeconds(assay, companies);
  });

export const clickCpu: Scenario = {
  name: 'click-cpu',
  about: 'The CPU time of all the browser’s processes, from a click to the end of its run',
  async run({ repeats }) {
    const rounds = await repeat(repeats, async () => ({
      usual: await inNewBrowser(2500),
      large: await inNewBrowser(19_000),
    }));
    const [usual, large] = [median(rounds.map((each) => each.usual)), median(rounds.map((each) => each.large))];
    return [
      { measure: '2,500 rows', value: usual, unit: 's' },
      { measure: '19,000 rows', value: large, unit: 's' },
      { measure: '19,000 rows against 2,500', value: large / usual, unit: '×', atMost: 8 },
    ];
  },
};
