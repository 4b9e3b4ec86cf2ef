import { gunzipSync } from 'node:zlib';
import { choose, showScreen, withFile } from '../../test/support/workbench';
import type { Assay } from '../driver/assay';
import { parseCsv, type Screen } from '../driver/screen';
import { collectFirms, EACH, manyFirms, PATIENCE_MS, timeClick } from './many-firms';
import { type Figure, inLab, median, repeat, type Scenario, timed } from './scenario';

const FIRMS = 400;
const RECORDS = FIRMS * EACH;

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

async function measureFiles(workbench: Screen): Promise<{ figures: Figure[]; backup: Buffer; backupMs: number }> {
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
  const backupMs = figures.at(-1)?.value ?? Number.NaN;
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
  return { figures, backup, backupMs };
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
    const { figures, backup, backupMs } = await inLab(manyFirms, async ({ assay }) => {
      const collecting = await collectFirms(assay, FIRMS);
      const { whenEmpty, whenFull } = await compareClicks(assay, repeats);
      const files = await measureFiles(await assay.openWorkbench());
      const measured: Figure[] = [
        { measure: 'Collecting them all', value: collecting / 1000, unit: 's' },
        { measure: `A click on ${EACH} companies, when empty`, value: whenEmpty, unit: 'ms' },
        { measure: 'The same click, against when empty', value: whenFull / whenEmpty, unit: '×', atMost: 1.5 },
      ];
      return { ...files, figures: [...measured, ...files.figures] };
    });
    const restoreMs = await timeRestore(backup);
    return [
      ...figures,
      { measure: 'Restore into a new profile', value: restoreMs, unit: 'ms' },
      { measure: 'Restore against backup', value: restoreMs / backupMs, unit: '×', atMost: 3 },
    ];
  },
};
