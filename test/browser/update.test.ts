import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Assay } from '../../scripts/driver/assay';
import { CHROME_BUILD } from '../../scripts/driver/folders';
import { investorSite } from '../support/investor-site';
import { scratchFolder, scratchWeb } from '../support/scratch';

test('a build that was changed and moved takes effect in a kept profile, and finds the records', async () => {
  const site = investorSite();
  const web = await scratchWeb(site.respond);
  const profile = scratchFolder();
  async function session(extension) {
    const assay = await Assay.start({ extension, profile, args: web.browserArgs() });
    try {
      const rows = await (await assay.collect(site.portfolioUrl)).exportRows();
      const edition = await (await assay.worker()).evaluate('globalThis.edition');
      return { edition, firstSeen: rows.map((row) => [row.record_id, row.first_seen_at]) };
    } finally {
      await assay.close();
    }
  }
  const before = await session(CHROME_BUILD);
  expect(before.firstSeen).toHaveLength(12);

  const moved = scratchFolder();
  fs.cpSync(CHROME_BUILD, moved, { recursive: true });
  for (const edition of [2, 3]) {
    fs.appendFileSync(path.join(moved, 'background.js'), `\n;globalThis.edition = ${edition};`);
    expect(await session(moved)).toEqual({ edition, firstSeen: before.firstSeen });
  }
});
