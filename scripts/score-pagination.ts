import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { startWeb } from '../test/support/web';
import { bundle } from './driver/bundle';
import { startBrowser } from './driver/start-browser';

const USAGE = `Usage: npx tsx scripts/score-pagination.ts FOLDER [--errors]

Scores next-link detection. FOLDER holds labels.json, a list of { id, url, next: [address] }, and <id>.html.gz for each.`;

const labelsSchema = z.array(z.object({ id: z.string(), url: z.string(), next: z.array(z.string()) }));

const { values, positionals } = parseArgs({ allowPositionals: true, options: { errors: { type: 'boolean' } } });
const [folder] = positionals;
if (!folder || !fs.existsSync(path.join(folder, 'labels.json'))) {
  console.error(USAGE);
  process.exit(2);
}
const labels = labelsSchema.parse(JSON.parse(fs.readFileSync(path.join(folder, 'labels.json'), 'utf8')));

const web = await startWeb(() => undefined);
const browser = await startBrowser({ args: web.browserArgs() });
const counts = { right: 0, wrong: 0, missed: 0 };
try {
  const tab = await browser.newPage();
  await tab.evaluate(await bundle('scripts/score-pagination-in-page.ts'));
  for (const { id, url, next } of labels) {
    const html = gunzipSync(fs.readFileSync(path.join(folder, `${id}.html.gz`))).toString();
    const found = new Set(await tab.evaluate((...page) => window.findNextLinks(...page), html, url));
    const wanted = new Set(next.map((address) => new URL(address).href.replace(/#.*/, '')));
    for (const address of new Set([...found, ...wanted])) {
      const outcome = !wanted.has(address) ? 'wrong' : found.has(address) ? 'right' : 'missed';
      counts[outcome]++;
      if (values.errors && outcome !== 'right') console.log(`${id} ${outcome.padEnd(6)} ${address}`);
    }
  }
} finally {
  await browser.close();
  web.close();
}

const { right, wrong, missed } = counts;
const share = (part: number, rest: number): string => (part / (part + rest || 1)).toFixed(3);
console.log(`${labels.length} pages: ${right} right, ${wrong} wrong, ${missed} missed`);
console.log(`precision ${share(right, wrong)}  recall ${share(right, missed)}  F1 ${share(2 * right, wrong + missed)}`);
