import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Versions } from '../../lib/storage/database';
import { Desk, eventually } from '../../test/support/desk';
import { type Lab, startLab } from '../../test/support/lab';
import { CHROME_BUILD } from '../driver/folders';
import { codeVersions } from '../package/code-versions';
import { collectFirms, EACH, manyFirms, PATIENCE_MS, timeClick } from './many-firms';
import { type Figure, median, repeat, type Scenario } from './scenario';

const FIRMS = 100;
const NEXT_VERSION = 'the-next';

/** Makes the build one whose extractor and checks have changed. */
async function update(build: string): Promise<void> {
  const worker = path.join(build, 'background.js');
  const versions = new RegExp(Object.values(codeVersions()).join('|'), 'g');
  await fs.writeFile(worker, (await fs.readFile(worker, 'utf8')).replace(versions, NEXT_VERSION));
}

async function measure(lab: Lab, build: string, repeats: number): Promise<Figure[]> {
  let firm = FIRMS;
  /** The first click in a browser only warms it up. */
  const clicks = async (before?: () => Promise<unknown>) =>
    median((await repeat(2 * repeats + 1, () => timeClick(lab.assay, firm++, before))).slice(1));
  const desk = new Desk(lab);
  const unread = async () =>
    (await desk.rows<Versions>('versions')).filter(({ extractor }) => extractor !== NEXT_VERSION).length;
  const untilNextFirm = async () => {
    const left = await unread();
    await eventually(async () => (await unread()) < left, PATIENCE_MS);
  };

  await collectFirms(lab.assay, FIRMS);
  await lab.restart();
  const idleBefore = await clicks();
  await update(build);
  await lab.restart();
  const start = performance.now();
  const busy = await clicks(untilNextFirm);
  if ((await unread()) === 0) throw new Error('All firms were read again before the last click');
  await eventually(async () => (await unread()) === 0, PATIENCE_MS);
  const seconds = (performance.now() - start) / 1000;
  // The lower of the two, so that a load that comes or goes cannot flatter the result.
  const idle = Math.min(idleBefore, await clicks());
  return [
    { measure: 'Reading them all again, in the background', value: seconds, unit: 's' },
    { measure: `A click on ${EACH} companies, when idle`, value: idle, unit: 'ms' },
    { measure: 'The same click meanwhile, against when idle', value: busy / idle, unit: '×', atMost: 1.5 },
  ];
}

export const reread: Scenario = {
  name: 'reread',
  about: `The stored pages of ${FIRMS} firms of ${EACH} companies are read again after an update`,
  async run({ repeats }) {
    const extension = await fs.mkdtemp(path.join(os.tmpdir(), 'assay-build-'));
    try {
      await fs.cp(CHROME_BUILD, extension, { recursive: true });
      const lab = await startLab(manyFirms, { extension });
      return await measure(lab, extension, repeats).finally(() => lab.close());
    } finally {
      await fs.rm(extension, { recursive: true, force: true });
    }
  },
};
