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
      const blanks = await repeat(repeats, () => timeClick(assay, 0));
      const usual = await repeat(repeats, () => timeClick(assay, 500));
      const large = await repeat(repeats, () => timeClick(assay, 5000));
      const saved = (clicks: typeof usual) => median(clicks.map((each) => each.saved));
      const firstRows = median(usual.map((each) => each.firstRows));
      return [
        { measure: 'A blank page', value: saved(blanks), unit: 'ms' },
        { measure: '500 companies', value: saved(usual), unit: 'ms' },
        { measure: '5,000 companies', value: saved(large), unit: 'ms' },
        { measure: '500 companies against a blank page', value: saved(usual) / saved(blanks), unit: '×', atMost: 4 },
        { measure: '5,000 companies against 500', value: saved(large) / saved(usual), unit: '×', atMost: 10 },
        { measure: "First of 500 rows, after the popup's first paint", value: firstRows, unit: 'ms', atMost: 300 },
      ];
    }),
};
