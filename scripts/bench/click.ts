import type { Assay } from '../driver/assay';
import type { Screen } from '../driver/screen';
import { expectSaved, newFirms, visitFirm } from './new-firms';
import { inLab, median, repeat, type Scenario } from './scenario';

/** An upper bound, since the rows may be there before we can look. */
async function firstRowsAfterPaint({ page }: Screen): Promise<number> {
  const delay = await page.waitForFunction(
    () => {
      const [paint] = performance.getEntriesByType('paint');
      return paint && document.querySelector('[role="option"]') && { ms: performance.now() - paint.startTime };
    },
    { polling: 5 },
  );
  return (await delay.jsonValue())?.ms ?? Number.NaN;
}

async function timeClick(assay: Assay, companies: number): Promise<{ saved: number; firstRows: number }> {
  await visitFirm(assay, companies);
  const start = performance.now();
  const popup = await assay.openPopup();
  const [saved, firstRows] = await Promise.all([
    popup.waitUntilRead().then(() => performance.now() - start),
    companies > 0 ? firstRowsAfterPaint(popup) : 0,
  ]);
  await expectSaved(popup, companies);
  return { saved, firstRows };
}

export const click: Scenario = {
  name: 'click',
  about: 'From the toolbar click to saved records',
  run: ({ repeats }) =>
    inLab(newFirms, async ({ assay }) => {
      await timeClick(assay, 10);
      // By turns, so that both meet the same load.
      const rounds = await repeat(
        repeats,
        async () => [await timeClick(assay, 0), await timeClick(assay, 500)] as const,
      );
      const [blanks, usual] = [rounds.map(([blank]) => blank), rounds.map(([, listing]) => listing)];
      const large = await repeat(repeats, () => timeClick(assay, 5000));
      const saved = (clicks: typeof usual) => median(clicks.map((each) => each.saved));
      const firstRows = median(usual.map((each) => each.firstRows));
      return [
        { measure: 'A blank page', value: saved(blanks), unit: 'ms' },
        { measure: '500 companies', value: saved(usual), unit: 'ms' },
        { measure: '5,000 companies', value: saved(large), unit: 'ms' },
        { measure: '500 companies against a blank page', value: saved(usual) / saved(blanks), unit: '×', atMost: 2.5 },
        { measure: '5,000 companies against 500', value: saved(large) / saved(usual), unit: '×', atMost: 6 },
        { measure: "First of 500 rows, after the popup's first paint", value: firstRows, unit: 'ms', atMost: 300 },
      ];
    }),
};
