import type { Assay } from '../driver/assay';
import { expectSaved, newFirms, visitFirm } from './new-firms';
import { inLab, median, repeat, type Scenario } from './scenario';

/** The longest that a timer on the user's page had to wait, from the click to the end of the run. */
async function longestWait(assay: Assay, companies: number): Promise<number> {
  const tab = await visitFirm(assay, companies);
  const waits = await tab.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0 };
    setInterval(() => {
      seen.longest = Math.max(seen.longest, performance.now() - seen.last);
      seen.last = performance.now();
    }, 1);
    return seen;
  });
  const popup = await assay.openPopup();
  await popup.waitForRun();
  const { longest } = await waits.jsonValue();
  await expectSaved(popup, companies);
  return longest;
}

export const blocking: Scenario = {
  name: 'blocking',
  about: "The longest task on the user's page during a click",
  run: ({ repeats }) =>
    inLab(newFirms, async ({ assay }) => {
      const longest = async (companies: number) => median(await repeat(repeats, () => longestWait(assay, companies)));
      return [
        { measure: 'A blank page', value: await longest(0), unit: 'ms' },
        { measure: '500 companies', value: await longest(500), unit: 'ms', atMost: 100 },
        { measure: '5,000 companies', value: await longest(5000), unit: 'ms', atMost: 100 },
      ];
    }),
};
