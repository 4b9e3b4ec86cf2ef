import { BADGES, type Holding } from '../../lib/model/record';
import { DEFAULT_SETTINGS } from '../../lib/model/settings';
import { groupBy } from '../../lib/text/grouping';
import { questionsOf } from '../../lib/trust/review/questions';
import type { Comparison, Outcome } from './compare';
import type { PageReading } from './evaluate-in-page';
import { COMPARED_FIELDS, type ComparedField, type Labels, labelledValue } from './labels';

export type PageResult = Comparison<Holding> & PageReading & { id: string; kind: Labels['kind'] };

const SHOWN = { names: 15, values: 4, characters: 110 };
const REVIEWED_FIRMS = 36;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const mean = (numbers: number[]): number => {
  const known = numbers.filter(Number.isFinite);
  return sum(known) / known.length;
};
export const percent = (share: number): string =>
  (Number.isFinite(share) ? `${(100 * share).toFixed(1)}%` : '-').padStart(6);
const quoted = (value = ''): string => JSON.stringify(value.slice(0, SHOWN.characters));

const count = ({ rows }: PageResult, field: ComparedField, outcome: Outcome): number =>
  rows.filter(({ fields }) => fields[field] === outcome).length;

/** What the next run is compared with. */
export interface PageScore {
  verdict: 'ok' | 'JUNK' | 'FAIL';
  /** Companies and values that are right, less those that are wrong. */
  points: number;
}

export function scoreOf(page: PageResult): PageScore {
  const values = COMPARED_FIELDS.map((field) => count(page, field, 'right') - count(page, field, 'wrong'));
  const companies = page.rows.map(({ company }) => (company ? 1 : -1));
  return { verdict: page.clean ? 'ok' : page.solved ? 'JUNK' : 'FAIL', points: sum([...values, ...companies]) };
}

export function pageLine(page: PageResult): string {
  const { id, kind, rows, missed, f1 } = page;
  const extra = rows.filter(({ company }) => !company).length;
  const counts = `${rows.length} rows, ${missed.length} missed, ${extra} no company`;
  return `${scoreOf(page).verdict.padEnd(4)} ${id.padEnd(44)} ${kind.padEnd(7)} F1 ${percent(f1)}  ${counts}`;
}

export function errorLines({ rows, missed, aiNotes = [] }: PageResult): string[] {
  const named = (title: string, names: (string | undefined)[]): string[] =>
    names.length > 0 ? [`${title} ${names.length}: ${names.slice(0, SHOWN.names).join(' | ')}`] : [];
  const faults = rows.flatMap(({ row, company, fields }) =>
    COMPARED_FIELDS.flatMap((field) => {
      const outcome = fields[field];
      if (!company || !outcome || outcome === 'right') return [];
      const labelled = labelledValue(company, field);
      const example = `${company.name}: ${quoted(row.values[field])}${labelled ? ` for ${quoted(labelled)}` : ''}`;
      return { kind: `${field} ${outcome}`, value: row.values[field] ?? labelled, example };
    }),
  );
  const byKind = [...groupBy(faults, ({ kind }) => [kind])].map(([kind, alike]) => {
    const examples = new Map(alike.map(({ value, example }) => [value, example]));
    return `${kind} ${alike.length}: ${[...examples.values()].slice(0, SHOWN.values).join('; ')}`;
  });
  const extra = rows.flatMap(({ row, company }) => (company ? [] : row.values.name));
  return [
    ...named(
      'missed',
      missed.map(({ name }) => name),
    ),
    ...named('no company', extra),
    ...byKind,
    ...aiNotes,
  ].map((line) => `     ${line}`);
}

export const rowLines = ({ holdings }: PageResult): string[] =>
  holdings.map(({ badge, confidence, values }) => `     ${badge} ${confidence} ${JSON.stringify(values)}`);

/** Averaged by page and field, so that a long page weighs no more than a short one. */
function fieldFigures(pages: PageResult[], fields: ComparedField[]): string {
  const cells = pages.flatMap((page) => fields.map((field) => (outcome: Outcome) => count(page, field, outcome)));
  const precision = mean(cells.map((of) => of('right') / (of('right') + of('wrong'))));
  const recall = mean(cells.map((of) => of('right') / (of('right') + of('wrong') + of('missed'))));
  return `precision ${percent(precision)}  recall ${percent(recall)}  unlabelled ${sum(cells.map((of) => of('unlabelled')))}`;
}

function thoroughLines(pages: PageResult[]): string[] {
  const receipts = pages.flatMap((page) => page.receipts ?? []);
  if (receipts.length === 0) return [];
  return [
    `receipts        ${sum(receipts.map(({ all }) => all))}, of which ${sum(receipts.map((each) => each.void))} do not resolve`,
  ];
}

function questionLines(pages: PageResult[]): string[] {
  const sizes = pages.flatMap(({ questions }) => questions[0]?.bodyLength ?? []);
  if (sizes.length === 0) return [];
  const all = pages.flatMap(({ questions }) => questions);
  return [
    `first requests  ${sizes.length}, of ${Math.round(mean(sizes))} characters on average and ${Math.max(...sizes)} at most`,
    `questions       ${all.length}, of which ${all.filter(({ answered }) => !answered).length} have no answer yet`,
  ];
}

/** Review's load at its worst: the firms whose listings leave the most questions, and the one audit of all firms. */
function reviewLine(pages: PageResult[]): string {
  const listings = pages.filter(({ kind }) => kind === 'listing').flatMap(({ holdings }) => holdings);
  const asked = questionsOf(listings, DEFAULT_SETTINGS.reviewThreshold).filter(({ isWorthAsking }) => isWorthAsking);
  const byFirm = groupBy(asked, ({ investorId }) => (investorId ? [investorId] : []));
  const counts = [...byFirm.values()].map(({ length }) => length).sort((a, b) => b - a);
  const worst = asked.length - sum(counts.slice(REVIEWED_FIRMS));
  return `review          ${asked.length} questions, and ${worst} for the ${REVIEWED_FIRMS} firms with the most`;
}

export function summaryLines(pages: PageResult[]): string[] {
  const rows = pages.flatMap((page) => page.rows);
  const rightRows = rows.filter(({ right }) => right).length;
  const badges = BADGES.map((badge) => {
    const own = rows.filter(({ row }) => row.badge === badge);
    const right = own.filter((each) => each.right).length;
    return `${badge.padEnd(15)} right ${percent(right / own.length)} of ${own.length} rows, with ${percent(right / rightRows)} of the right rows`;
  });
  const kinds = [...groupBy(pages, ({ kind }) => [kind])].map(([kind, own]) => {
    const share = (of: 'solved' | 'clean' | 'f1'): string => percent(mean(own.map((page) => Number(page[of]))));
    const title = `${own.length} ${kind}`.padEnd(15);
    if (kind === 'none') return `${title} left alone ${share('solved')}`;
    return `${title} solved ${share('solved')}  clean ${share('clean')}  F1 ${share('f1')}  fields: ${fieldFigures(own, COMPARED_FIELDS)}`;
  });
  return [
    ...COMPARED_FIELDS.map((field) => `${field.padEnd(15)} ${fieldFigures(pages, [field])}`),
    ...badges,
    reviewLine(pages),
    ...thoroughLines(pages),
    ...questionLines(pages),
    `chain           ${Math.round(sum(pages.map(({ milliseconds }) => milliseconds)))} ms`,
    ...kinds.sort(),
  ];
}
