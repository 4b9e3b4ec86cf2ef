import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { investorSite } from '../test/support/investor-site';
import { startWeb } from '../test/support/web';
import { bundle } from './driver/bundle';
import { startBrowser } from './driver/start-browser';
import type { PromptSizes } from './measure-prompts-in-page';

const USAGE = `Usage: npx tsx scripts/measure-prompts.ts FOLDER

Compares the size of the AI prompts with the pages' markdown (less scripts, styles and inline images).
FOLDER holds a folder for each page, with page.html.gz and case.json: { kind: "listing", url }.`;

const caseSchema = z.object({ kind: z.string(), url: z.string() });

const folder = process.argv[2];
if (!folder || !fs.existsSync(folder)) {
  console.error(USAGE);
  process.exit(2);
}

const total = (pages: PromptSizes[], size: keyof PromptSizes['calls'][number]): number =>
  pages.flatMap(({ calls }) => calls).reduce((sum, call) => sum + call[size], 0);

const web = await startWeb(() => undefined);
const browser = await startBrowser({ args: web.browserArgs() });
try {
  const tab = await browser.newPage();
  await tab.evaluate(await bundle('scripts/measure-prompts-in-page.ts'));
  const measure = (html: string, url: string) => tab.evaluate((...page) => window.measurePrompts(...page), html, url);

  const listings: PromptSizes[] = [];
  for (const id of fs.readdirSync(folder)) {
    const file = path.join(folder, id, 'page.html.gz');
    if (!fs.existsSync(file)) continue;
    const { kind, url } = caseSchema.parse(JSON.parse(fs.readFileSync(path.join(folder, id, 'case.json'), 'utf8')));
    if (kind === 'listing') listings.push(await measure(gunzipSync(fs.readFileSync(file)).toString(), url));
  }
  const calls = listings.flatMap((listing) => listing.calls);
  const markdown = listings.reduce((sum, listing) => sum + listing.markdown, 0);
  const share = (size: number): string =>
    `${size} characters, ${((100 * size) / markdown).toFixed(1)}% of the markdown`;
  console.log(`${listings.length} listings: ${markdown} characters of markdown, ${calls.length} calls`);
  console.log(`prompts: ${share(total(listings, 'messages'))}`);
  console.log(`with the schema sent beside them: ${share(total(listings, 'messages') + total(listings, 'schema'))}`);
  console.log(`largest prompt: ${Math.max(...calls.map(({ tokens }) => tokens))} tokens, at 3 bytes a token`);

  for (const companies of [60, 600]) {
    const { respond, portfolioUrl } = investorSite({ companies });
    const url = new URL(portfolioUrl);
    const html = String(await respond(url, { url, method: 'GET', headers: {}, body: '', at: 0 }));
    console.log(
      `a regular page of ${companies} companies: ${total([await measure(html, portfolioUrl)], 'tokens')} tokens`,
    );
  }
} finally {
  await browser.close();
  web.close();
}
