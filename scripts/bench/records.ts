import { gunzipSync } from 'node:zlib';
import { fictionalCompanies } from '../../test/support/companies';
import { investorSite } from '../../test/support/investor-site';
import type { Respond } from '../../test/support/web';
import { addFirms, choose, showScreen, waitForRuns, withFile } from '../../test/support/workbench';
import type { Assay } from '../driver/assay';
import { parseCsv, type Screen } from '../driver/screen';
import { type Figure, inLab, median, repeat, type Scenario, timed } from './scenario';

const [FIRMS, EACH] = [400, 250];
const RECORDS = FIRMS * EACH;
/** Each firm shares so many companies with the next. */
const SHARED = 10;
const PATIENCE_MS = 30 * 60_000;

const originOf = (firm: number) => `https://fund${firm}.example`;

const manyFirms: Respond = (url, visit) => {
  const firm = Number(/^fund(\d+)\./.exec(url.host)?.[1] ?? Number.NaN);
  if (Number.isNaN(firm)) return undefined;
  const companies = fictionalCompanies(EACH, firm * (EACH - SHARED));
  return investorSite({ origin: originOf(firm), name: `Fund ${firm} Ventures`, companies }).respond(url, visit);
};

async function timeClick(assay: Assay, firm: number): Promise<number> {
  await assay.visit(`${originOf(firm)}/portfolio`);
  const start = performance.now();
  const popup = await assay.clickToolbar();
  const took = performance.now() - start;
  await popup.waitForRun();
  await assay.closePopup();
  return took;
}

/** Clicks here and in an empty profile by turns, so that both meet the same load. The first round warms them up. */
const compareClicks = (full: Assay, repeats: number) =>
  inLab(manyFirms, async ({ assay: empty }) => {
    const [, ...rounds] = await repeat(repeats + 1, async (round) => ({
      empty: await timeClick(empty, FIRMS + round),
      full: await timeClick(full, FIRMS + round),
    }));
    return {
      whenEmpty: median(rounds.map((round) => round.empty)),
      whenFull: median(rounds.map((round) => round.full)),
    };
  });

async function measureFiles(workbench: Screen): Promise<{ figures: Figure[]; backup: Buffer }> {
  const figures: Figure[] = [];
  const download = async (measure: string, start: () => Promise<unknown>, atMost?: number) => {
    const began = performance.now();
    const { bytes } = await workbench.download(start, PATIENCE_MS);
    figures.push({ measure, value: performance.now() - began, unit: 'ms', atMost });
    return bytes;
  };
  await showScreen(workbench, 'Records');
  const { length } = parseCsv(await download('CSV', () => choose(workbench, 'Export', 'CSV'), 5000));
  if (length < RECORDS) throw new Error(`The CSV has only ${length} records`);
  await download('XLSX', () => choose(workbench, 'Export', 'Excel'));
  await showScreen(workbench, 'Backup');
  const backup = await download('Backup', () => workbench.press('Back up now'));
  const lines = gunzipSync(backup);
  let evidence = 0;
  for (let at = lines.indexOf('"gzip":"'); at >= 0; at = lines.indexOf('"gzip":"', at + 1))
    evidence += 0.75 * (lines.indexOf('\n', at) - at);
  const { usage = 0 } = await workbench.page.evaluate(() => navigator.storage.estimate());
  figures.push(
    { measure: 'Size of the backup', value: backup.length / 1e6, unit: 'MB' },
    {
      measure: 'Disk space a record, besides evidence',
      value: (usage - evidence) / length / 1000,
      unit: 'kB',
      atMost: 6,
    },
  );
  return { figures, backup };
}

const timeRestore = (backup: Buffer) =>
  inLab(
    () => undefined,
    async ({ assay }) => {
      const workbench = await assay.openWorkbench('#/backup');
      return timed(() =>
        withFile(workbench, 'Restore a backup', backup, () => workbench.waitForText('Restored.', PATIENCE_MS)),
      );
    },
  );

export const records: Scenario = {
  name: 'records',
  about: `${RECORDS.toLocaleString('en')} stored records, collected from ${FIRMS} firms`,
  async run({ repeats }) {
    const { figures, backup } = await inLab(manyFirms, async ({ assay }) => {
      const adding = await addFirms(
        assay,
        Array.from({ length: FIRMS }, (_, firm) => `${originOf(firm)}/portfolio`),
      );
      const collecting = await timed(() => waitForRuns(adding, FIRMS, PATIENCE_MS));
      await adding.page.close();
      const { whenEmpty, whenFull } = await compareClicks(assay, repeats);
      const files = await measureFiles(await assay.openWorkbench());
      const measured: Figure[] = [
        { measure: 'Collecting them all', value: collecting / 1000, unit: 's' },
        { measure: `A click on ${EACH} companies, when empty`, value: whenEmpty, unit: 'ms' },
        { measure: 'The same click, against when empty', value: whenFull / whenEmpty, unit: '×', atMost: 1.5 },
      ];
      return { ...files, figures: [...measured, ...files.figures] };
    });
    return [...figures, { measure: 'Restore into a new profile', value: await timeRestore(backup), unit: 'ms' }];
  },
};
