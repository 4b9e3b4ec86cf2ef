import fs from 'node:fs';
import path from 'node:path';
import { investorSiteOf } from '../../lib/text/sites';
import { recordsOfReading } from '../../lib/trust/identity/add-sightings';
import type { ResolvedRecord } from '../../lib/trust/resolve';
import { startWeb } from '../../test/support/web';
import { caseAt } from '../bench/saved-pages';
import { bundle } from '../driver/bundle';
import { startBrowser } from '../driver/start-browser';

/** A saved page, its labels as the comparing module takes them, and the records that one click on it gives. */
export interface LabelledPage {
  id: string;
  investorId: string;
  labels: unknown;
  source?: string;
  records: ResolvedRecord[];
}

export async function readLabelledPages(folder: string, ids: string[]): Promise<LabelledPage[]> {
  const script = await bundle('scripts/calibration/read-in-page.ts');
  const web = await startWeb(() => undefined);
  const browser = await startBrowser({ args: web.browserArgs() });
  const pages: LabelledPage[] = [];
  try {
    const tab = await browser.newPage();
    await tab.evaluate(script);
    for (const id of ids) {
      for (const { url, bytes, contentType } of caseAt(path.join(folder, id))) {
        const reading = await tab.evaluate(
          (...page) => window.readSaved(...page),
          bytes.toString('base64'),
          contentType,
          url,
        );
        const investorId = investorSiteOf(url);
        const labels = JSON.parse(fs.readFileSync(path.join(folder, id, 'case.json'), 'utf8'));
        const source = contentType.includes('html') ? bytes.toString() : undefined;
        pages.push({ id, investorId, labels, source, records: recordsOfReading(investorId, reading, Date.now()) });
      }
    }
  } finally {
    await browser.close();
    web.close();
  }
  return pages;
}
