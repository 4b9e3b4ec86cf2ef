import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { fingerprint } from '../lib/text/fingerprint';
import { groupBy } from '../lib/text/grouping';
import { CHECK_WEIGHTS, START_CONFIDENCE } from '../lib/trust/checks/weights';
import { fitWeights } from './calibration/fit';
import { type Compare, figuresOf, type Judged, judge } from './calibration/judging';
import { readLabelledPages } from './calibration/labelled-pages';
import { PROJECT } from './driver/folders';

const USAGE = `Usage: npx tsx scripts/calibrate.ts FOLDER COMPARE_MODULE [--ids FILE] [--errors] [--write]

Measures how often each badge is right, and fits the sizes of the checks, validated by investor.
FOLDER holds <id>/page.html.gz or page.pdf.gz, and <id>/case.json. The module exports scoreCase(case, rows, source).

  --ids FILE  only the pages that this file names, one a line
  --errors    list the green rows that are wrong
  --write     put the fitted sizes into lib/trust/checks/weights.ts`;
const FOLDS = 4;
const TABLE = path.join(PROJECT, 'lib/trust/checks/weights.ts');

const options = { ids: { type: 'string' }, errors: { type: 'boolean' }, write: { type: 'boolean' } } as const;
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const [folder, module] = positionals;
if (!folder || !module) {
  console.error(USAGE);
  process.exit(2);
}
const { scoreCase }: { scoreCase: Compare } = await import(pathToFileURL(module).href);
const ids = values.ids ? fs.readFileSync(values.ids, 'utf8').split(/\s+/).filter(Boolean) : fs.readdirSync(folder);
const records = (await readLabelledPages(folder, ids)).flatMap((page) => judge(page, scoreCase));

const fitted = fitWeights(records);
const [present, proposed]: Record<string, number>[] = [
  { ...START_CONFIDENCE, ...CHECK_WEIGHTS },
  { ...fitted.starts, ...fitted.checks },
];
console.log('method or check          rows  wrong  pages with a wrong row   size  fitted');
for (const [name, rows] of groupBy(records, ({ holding, checks }) => [
  holding.method,
  ...checks.map((check) => check.name),
])) {
  const wrong = rows.filter(({ fault }) => fault);
  const cells = [
    rows.length,
    wrong.length,
    new Set(wrong.map(({ page }) => page)).size,
    present?.[name],
    proposed?.[name],
  ];
  if (present?.[name] !== undefined)
    console.log(name.padEnd(22), ...cells.map((cell, index) => String(cell).padStart(index === 2 ? 23 : 6)));
}

const foldOf = ({ page }: Judged): number => Number.parseInt(fingerprint(page.investorId).slice(-4), 36) % FOLDS;
const validated = Array.from({ length: FOLDS }, (_, fold) => {
  const table = fitWeights(records.filter((record) => foldOf(record) !== fold));
  return records
    .filter((record) => foldOf(record) === fold)
    .map(({ fault, badgeWith }) => ({ fault, badge: badgeWith(table) }));
});
console.log(`\npresent sizes   ${figuresOf(records.map(({ fault, holding }) => ({ fault, badge: holding.badge })))}`);
console.log(
  `fitted to all   ${figuresOf(records.map(({ fault, badgeWith }) => ({ fault, badge: badgeWith(fitted) })))}`,
);
for (const [fold, rows] of validated.entries()) console.log(`fold ${fold + 1} left out ${figuresOf(rows)}`);
console.log(`all folds       ${figuresOf(validated.flat())}`);

if (values.errors) {
  const falseGreens = records.filter(({ fault, holding }) => fault && holding.badge === 'green');
  for (const [id, rows] of groupBy(falseGreens, ({ page }) => [page.id])) {
    console.log(`\n${id}: ${rows.length} wrong green rows`);
    for (const { holding, fault } of rows.slice(0, 4))
      console.log(`  ${holding.confidence} ${holding.values.name}: ${fault}`);
  }
}
if (values.write) {
  const row = /^( {2}'?([\w-]+)'?: )-?\d+,$/gm;
  fs.writeFileSync(
    TABLE,
    fs.readFileSync(TABLE, 'utf8').replace(row, (_, key, name) => `${key}${proposed?.[name]},`),
  );
}
