import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startCommand } from '../../test/support/command';
import { fictionalCompanies } from '../../test/support/companies';
import { investorSite } from '../../test/support/investor-site';
import { firstOf, startWeb } from '../../test/support/web';
import { COMMAND } from '../driver/folders';
import { parseCsv } from '../driver/screen';
import { buildCommand } from '../package/build-command';
import { inLab, median, repeat, type Scenario, timed } from './scenario';

/** From the start of the process to its end, in a new profile. */
async function timeCommand(firms: number, companies: number): Promise<number> {
  const sites = Array.from({ length: firms }, (_, index) =>
    investorSite({
      origin: `https://firm${index}.example`,
      companies: fictionalCompanies(companies, index * companies),
    }),
  );
  const web = await startWeb(firstOf(...sites.map((site) => site.respond)));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'assay-bench-'));
  try {
    const args = [...sites.map((site) => site.portfolioUrl), '--out', 'out.csv'];
    const { outcome } = startCommand(args, { command: [process.execPath, COMMAND], folder, web });
    const time = await timed(() => outcome);
    const { code, stderr } = await outcome;
    if (code !== 0) throw new Error(stderr);
    const { length } = parseCsv(fs.readFileSync(path.join(folder, 'out.csv')));
    if (length !== firms * companies) throw new Error(`${firms * companies} companies gave ${length} records`);
    return time;
  } finally {
    web.close();
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

export const commandLine: Scenario = {
  name: 'command-line',
  about: 'The assay command, from its start to the written CSV',
  async run({ repeats }) {
    await buildCommand();
    const seconds = async (work: () => Promise<number>) => median(await repeat(repeats, work)) / 1000;
    const startAndQuit = () =>
      timed(() =>
        inLab(
          () => undefined,
          async () => {},
        ),
      );
    return [
      { measure: 'Starting and quitting the browser alone', value: await seconds(startAndQuit), unit: 's' },
      { measure: 'One firm of 20 companies', value: await seconds(() => timeCommand(1, 20)), unit: 's' },
      { measure: 'One firm of 5,000 companies', value: await seconds(() => timeCommand(1, 5000)), unit: 's' },
      { measure: '100 firms of 100 companies', value: await seconds(() => timeCommand(100, 100)), unit: 's' },
    ];
  },
};
