import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'puppeteer-core';
import { EVALUATION } from '../driver/folders';
import { foldModels, foldOf } from '../fit/folds';
import { answersIn, writeUnanswered } from './answers';
import { toSend, withModule } from './browser';
import { compare } from './compare';
import { evaluatePagination, holdsPagination } from './pagination';
import { SPOILS } from './replay';
import { errorLines, type PageResult, type PageScore, pageLine, rowLines, scoreOf, summaryLines } from './report';
import { savedPages } from './saved-pages';

const USAGE = `Usage: npm run evaluate -- FOLDER [ID...] [options]

Reads labelled pages in Chromium, and shows which got better or worse than in the last run.
FOLDER holds <id>/page.html or page.pdf, gzipped or not, each with a case.json or expected.json.
A folder with a labels.json, a list of { id, url, next }, and <id>.html.gz files is scored on next-page links.

  --errors     what is missed, wrong and unlabelled on each page
  --rows       every row
  --folds      read each page with models that "npm run fit" fitted without its investor
  --thorough   also check every receipt
  --ai FOLDER  replay a model's answers from <number>.json, and write each prompt that has none as <number>.txt
  --spoil HOW  have the local tiers take the wrong "list", "name" column or "field", where the page has one
  --json FILE  write all results`;

const flag = { type: 'boolean' } as const;
const text = { type: 'string' } as const;
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { errors: flag, rows: flag, folds: flag, thorough: flag, json: text, ai: text, spoil: text },
});
const [folder, ...ids] = positionals;
const spoil = SPOILS.find((how) => how === options.spoil);
if (!folder || !fs.existsSync(folder) || spoil !== options.spoil) {
  console.error(USAGE);
  process.exit(2);
}

function printChanges(results: PageResult[]): void {
  const file = path.join(EVALUATION, options.folds ? 'last-folds.json' : 'last.json');
  const last: Record<string, PageScore> = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {};
  const order: PageScore['verdict'][] = ['FAIL', 'JUNK', 'ok'];
  for (const result of results) {
    const [before, now] = [last[result.id], scoreOf(result)];
    const gain = before && (order.indexOf(now.verdict) - order.indexOf(before.verdict) || now.points - before.points);
    const change = `${before?.verdict} ${before?.points} → ${now.verdict} ${now.points}`;
    if (gain) console.log(`${gain > 0 ? 'better' : 'worse '} ${result.id.padEnd(44)} ${change}`);
    last[result.id] = now;
  }
  fs.mkdirSync(EVALUATION, { recursive: true });
  fs.writeFileSync(file, JSON.stringify(last));
}

async function evaluatePages(tab: Page, folder: string): Promise<void> {
  const folds = options.folds ? foldModels() : [];
  const answers = options.ai ? answersIn(options.ai) : undefined;
  const results: PageResult[] = [];
  for (const page of savedPages(folder, ids.length > 0 ? ids : undefined)) {
    const { id, labels } = page;
    const settings = { models: folds[foldOf(labels.url)], thorough: options.thorough, spoil, answers };
    const reading = await tab.evaluate((...sent) => window.evaluation.read(...sent), toSend(page), settings);
    const result = { id, kind: labels.kind, ...reading, ...compare(reading.holdings, labels) };
    const details = [...(options.errors ? errorLines(result) : []), ...(options.rows ? rowLines(result) : [])];
    if (!result.clean || details.length > 0 || ids.length > 0) console.log([pageLine(result), ...details].join('\n'));
    results.push(result);
    if (options.ai) writeUnanswered(options.ai, reading.questions);
  }
  printChanges(results);
  console.log(`\n${summaryLines(results).join('\n')}`);
  if (options.json) fs.writeFileSync(options.json, JSON.stringify(results));
  if (results.some(({ receipts }) => receipts?.void)) process.exitCode = 1;
}

await withModule('scripts/evaluate/evaluate-in-page.ts', (tab) =>
  holdsPagination(folder) ? evaluatePagination(tab, folder, options.errors) : evaluatePages(tab, folder),
);
