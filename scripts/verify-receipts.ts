// Collects a folder of saved pages with the built extension, then checks every stored value's receipt and checksum.

import { startLab } from '../test/support/lab';
import { savedCases } from './bench/saved-pages';
import { bundle } from './driver/bundle';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npx tsx scripts/verify-receipts.ts FOLDER');

const cases = savedCases(folder);
const checker = await bundle('scripts/verify-receipts-in-page.ts');
const lab = await startLab(() => undefined);
try {
  for (const { url, bytes, contentType } of cases) {
    // The pages were saved without the files that their scripts need, and without the pages that they link to.
    const page = {
      body: bytes,
      headers: { 'content-type': contentType, 'content-security-policy': "script-src 'none'" },
    };
    const robots = { body: 'User-agent: *\nDisallow: /\n', headers: { 'content-type': 'text/plain' } };
    const address = new URL(url).href.split('#')[0];
    lab.web.respond = ({ href, pathname }) =>
      href === address ? page : pathname === '/robots.txt' ? robots : undefined;
    await lab.assay.collect(url);
  }
  const { page } = await lab.assay.open('manifest.json');
  await page.evaluate(checker);
  const totals = await page.evaluate(() => window.verifyReceipts());
  const voidReceipts = Object.values(totals.voidReceipts).reduce((sum, count) => sum + count, 0);
  console.log(`${cases.length} pages, ${totals.records} records`);
  console.log(`${totals.values} values, ${totals.valuesWithoutReceipt} without a receipt`);
  console.log(`${totals.receipts} receipts, ${voidReceipts} that do not resolve`);
  for (const [field, count] of Object.entries(totals.voidReceipts)) console.log(`  ${field}: ${count}`);
  console.log(`${totals.checksums} checksums, ${totals.failedChecksums} that do not verify`);
  if (totals.records === 0 || totals.valuesWithoutReceipt + voidReceipts + totals.failedChecksums > 0)
    process.exitCode = 1;
} finally {
  await lab.close();
}
