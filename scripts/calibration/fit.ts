import { METHODS, type Method } from '../../lib/model/methods';
import { GREEN, YELLOW } from '../../lib/trust/checks/log';
import { CHECK_WEIGHTS, START_CONFIDENCE, type Weights } from '../../lib/trust/checks/weights';
import type { Judged } from './judging';

/** Confidence is read as log-odds: a row at the edge of green is right this often, and one at the edge of red half the time. */
const RIGHT_AT_GREEN = 0.97;
const SCALE = (GREEN - YELLOW) / Math.log(RIGHT_AT_GREEN / (1 - RIGHT_AT_GREEN));
/** How many points a size may be expected to lie from the table's. It keeps a few odd pages from deciding. */
const PRIOR_SPREAD = 5;
const SWEEPS = 30;
/** Green is made as strict as it can be while this share of the right rows has it. */
const RIGHT_ROWS_GREEN = 0.76;
const MOST_STRICTER = 10;

type Size = keyof typeof CHECK_WEIGHTS;

interface Term {
  value: number;
  prior: number;
  least: number;
  most: number;
  rows: Sample[];
}

interface Sample {
  right: number;
  weight: number;
  score: number;
}

function termOf(name: Method | Size): Term {
  const prior = name in START_CONFIDENCE ? START_CONFIDENCE[name as Method] : CHECK_WEIGHTS[name as Size];
  // A check keeps its sign, so that each line of a record's history makes sense.
  const [least, most] = name in START_CONFIDENCE ? METHODS[name as Method].starts : prior > 0 ? [1, 30] : [-40, -1];
  return { value: prior, prior, least, most, rows: [] };
}

/**
 * Logistic regression of "the row is right" on its method and checks, drawn towards the present table.
 * The rows of a page tend to be wrong together, so a page counts as the square root of its rows.
 */
function regress(records: Judged[]): Weights {
  const terms = new Map<string, Term>();
  for (const { page, holding, checks, fault } of records) {
    const sample = { right: fault ? 0 : 1, weight: 1 / Math.sqrt(page.records.length), score: 0 };
    for (const name of [
      holding.method,
      ...checks.flatMap((check) => (check.name in CHECK_WEIGHTS ? [check.name as Size] : [])),
    ]) {
      const term = terms.get(name) ?? termOf(name);
      terms.set(name, term);
      term.rows.push(sample);
      sample.score += term.value;
    }
  }
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const term of terms.values()) {
      let slope = (term.prior - term.value) / PRIOR_SPREAD ** 2;
      let curvature = 1 / PRIOR_SPREAD ** 2;
      for (const { right, weight, score } of term.rows) {
        const chance = 1 / (1 + Math.exp((YELLOW - score) / SCALE));
        slope += (weight * (right - chance)) / SCALE;
        curvature += (weight * chance * (1 - chance)) / SCALE ** 2;
      }
      const step = Math.max(term.least, Math.min(term.most, term.value + slope / curvature / 2)) - term.value;
      term.value += step;
      for (const sample of term.rows) sample.score += step;
    }
  }
  const fitted = <Table extends Record<string, number>>(table: Table): Table => ({
    ...table,
    ...Object.fromEntries(
      [...terms].filter(([name]) => name in table).map(([name, { value }]) => [name, Math.round(value)]),
    ),
  });
  return { starts: fitted(START_CONFIDENCE), checks: fitted(CHECK_WEIGHTS) };
}

function stricter({ starts, checks }: Weights, points: number, methods: Set<Method>): Weights {
  const lowered = [...methods].map((method) => [method, Math.max(METHODS[method].starts[0], starts[method] - points)]);
  return { starts: { ...starts, ...Object.fromEntries(lowered) }, checks };
}

export function fitWeights(records: Judged[]): Weights {
  const fitted = regress(records);
  const right = records.filter(({ fault }) => !fault);
  const methods = new Set(records.map(({ holding }) => holding.method));
  const suffices = (table: Weights) =>
    right.filter(({ badgeWith }) => badgeWith(table) === 'green').length >= RIGHT_ROWS_GREEN * right.length;
  let points = 0;
  while (points < MOST_STRICTER && suffices(stricter(fitted, points + 1, methods))) points++;
  return stricter(fitted, points, methods);
}
