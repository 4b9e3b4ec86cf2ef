import fs from 'node:fs';
import path from 'node:path';
import type { Page } from 'puppeteer-core';
import * as z from 'zod/mini';
import { percent } from './report';
import { readSavedFile } from './saved-pages';

const labelsSchema = z.array(z.object({ id: z.string(), url: z.string(), next: z.array(z.string()) }));

export const holdsPagination = (folder: string): boolean => fs.existsSync(path.join(folder, 'labels.json'));

/** Scores the links that are taken to lead to a next page. */
export async function evaluatePagination(tab: Page, folder: string, showErrors = false): Promise<void> {
  const labels = labelsSchema.parse(JSON.parse(fs.readFileSync(path.join(folder, 'labels.json'), 'utf8')));
  const counts = { right: 0, wrong: 0, missed: 0 };
  for (const { id, url, next } of labels) {
    const { bytes, contentType } = readSavedFile(path.join(folder, `${id}.html.gz`));
    const page = { base64: bytes.toString('base64'), contentType };
    const found = new Set(await tab.evaluate((...sent) => window.evaluation.findNextLinks(...sent), page, url));
    const wanted = new Set(next.map((address) => new URL(address).href.replace(/#.*/, '')));
    for (const address of new Set([...found, ...wanted])) {
      const outcome = !wanted.has(address) ? 'wrong' : found.has(address) ? 'right' : 'missed';
      counts[outcome]++;
      if (showErrors && outcome !== 'right') console.log(`${id} ${outcome.padEnd(6)} ${address}`);
    }
  }
  const { right, wrong, missed } = counts;
  const f1 = percent((2 * right) / (2 * right + wrong + missed));
  console.log(`next links on ${labels.length} pages: ${right} right, ${wrong} wrong, ${missed} missed, F1 ${f1}`);
}
