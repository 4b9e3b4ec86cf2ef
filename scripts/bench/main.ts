import os from 'node:os';
import { parseArgs } from 'node:util';
import { buildIfChanged } from '../package/build-extension';
import type { Figure } from './scenario';
import { SCENARIOS } from './scenarios';

const USAGE = `Usage: npm run bench -- [SCENARIO...] [--pages FOLDER] [--repeats N]

${SCENARIOS.map(({ name, about }) => `  ${name.padEnd(18)}${about}`).join('\n')}

  --pages FOLDER    Saved pages for "chain": <id>/page.html, gzipped or not, with <id>/case.json
  --repeats N       Measurements for each median (3). What takes a minute is measured once`;

const digits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

const meetsTarget = ({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean =>
  value <= atMost && value >= atLeast;

function row(figure: Figure): string {
  const { measure, value, unit, atMost, atLeast } = figure;
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const verdict = target && `${target}: ${meetsTarget(figure) ? 'met' : 'MISSED'}`;
  return `  ${measure.padEnd(62)}${digits.format(value).padStart(9)} ${unit.padEnd(10)}${verdict}`.trimEnd();
}

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { pages: { type: 'string' }, repeats: { type: 'string', default: '3' }, help: { type: 'boolean' } },
});
const chosen = SCENARIOS.filter(({ name }) => names.length === 0 || names.includes(name));
const repeats = Number(values.repeats);
if (values.help || chosen.length < new Set(names).size || !(repeats >= 1)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

buildIfChanged();
console.log(`${os.availableParallelism()} cores (${os.arch()}), load ${os.loadavg()[0]}, medians of ${repeats}`);
for (const scenario of chosen) {
  console.log(`\n${scenario.name}: ${scenario.about}`);
  try {
    const figures = await scenario.run({ repeats, pages: values.pages });
    console.log(figures.map(row).join('\n'));
    if (!figures.every(meetsTarget)) process.exitCode = 1;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
