// Renders public/icon.svg into the PNG sizes that browsers and stores ask for.
import fs from 'node:fs/promises';
import path from 'node:path';
import { PROJECT } from './driver/folders';
import { startBrowser } from './driver/start-browser';

const SIZES = [16, 32, 48, 96, 128];

const svg = await fs.readFile(path.join(PROJECT, 'public/icon.svg'), 'utf8');
const browser = await startBrowser({});
try {
  const page = await browser.newPage();
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${svg}`);
  for (const size of SIZES) {
    await page.setViewport({ width: size, height: size });
    await fs.writeFile(path.join(PROJECT, `public/icon/${size}.png`), await page.screenshot({ omitBackground: true }));
  }
} finally {
  await browser.close();
}
