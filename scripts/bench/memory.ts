import type { CDPSession } from 'puppeteer-core';
import type { Assay } from '../driver/assay';
import { expectSaved, newFirms, visitFirm } from './new-firms';
import { inLab, median, repeat, type Scenario } from './scenario';

async function heapBytes(session: CDPSession): Promise<number> {
  const heap = await session.send('Runtime.getHeapUsage');
  return heap.usedSize + heap.embedderHeapUsedSize + heap.backingStorageSize;
}

/** The peak of the heaps of the tab, the worker and the popup together, above their size before the click. */
async function peakMegabytes(assay: Assay, companies: number): Promise<number> {
  const tab = await visitFirm(assay, companies);
  const sessions = [await tab.createCDPSession(), (await assay.worker()).client];
  const total = async () => (await Promise.all(sessions.map(heapBytes))).reduce((sum, bytes) => sum + bytes);
  for (const session of sessions) await session.send('HeapProfiler.collectGarbage');
  const before = await total();
  let peak = before;
  let ended = false;
  const collecting = assay.openPopup().then(async (popup) => {
    sessions.push(await popup.page.createCDPSession());
    await popup.waitForRun();
    return popup;
  });
  const stop = () => {
    ended = true;
  };
  collecting.then(stop, stop);
  while (!ended) peak = Math.max(peak, await total());
  await expectSaved(await collecting, companies);
  return (peak - before) / 1e6;
}

export const memory: Scenario = {
  name: 'memory',
  about: 'The peak heap of tab, worker and popup during a click, each in a new browser',
  async run({ repeats }) {
    const peak = async (companies: number) =>
      median(await repeat(repeats, () => inLab(newFirms, ({ assay }) => peakMegabytes(assay, companies))));
    const [usual, large] = [await peak(500), await peak(5000)];
    return [
      { measure: '500 companies', value: usual, unit: 'MB' },
      { measure: '5,000 companies', value: large, unit: 'MB' },
      { measure: '5,000 companies against 500', value: large / usual, unit: '×', atMost: 10 },
    ];
  },
};
