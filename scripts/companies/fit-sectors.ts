import fs from 'node:fs';
import path from 'node:path';
import { tellingWords } from '../../lib/companies/description-words';
import {
  featureSize,
  likeliestSector,
  type SectorModel,
  sectorFeatures,
  softmax,
} from '../../lib/companies/infer-sector';
import { SECTORS } from '../../lib/model/comparable';
import { fingerprint } from '../../lib/text/fingerprint';
import { compareText, groupBy, shareOf } from '../../lib/text/grouping';
import { PROJECT } from '../driver/folders';
import { percent } from '../evaluate/report';
import { FOLDS } from '../fit/folds';
import { type LabelledRow, labelledRows } from './labelled-rows';
import labelled from './sector-labels.json' with { type: 'json' };

const USAGE = `Usage: npm run fit:sectors -- FOLDER [--errors]

Fits the model that infers a sector from a description, on the companies whose description has sectors in
scripts/companies/sector-labels.json, and validates it in folds by investor.

  --errors      what it gets wrong on the investors that it was not fitted on
  --unlabelled  list the descriptions that have no sectors yet, each with its key, and fit nothing`;

const FILE = 'lib/companies/sector.weights.json';
/** The threshold is the lowest at which this share of the sectors inferred out of fold are right. */
const WANTED = 0.9;
/** The word tables' own weight, before any data. */
const PRIOR = 2;
const [EPOCHS, STEP, PULL, SMALLEST_WEIGHT] = [60, 0.4, 0.25, 0.12];

interface Sample extends LabelledRow {
  features: string[];
  /** The places in `SECTORS` of those that are right. */
  right: number[];
}

/** Words that several firms write in lower case or as an abbreviation, which keeps the names of companies out. */
function commonWords(rows: LabelledRow[]): Set<string> {
  const users = groupBy(rows, ({ values: { description = '' } }) =>
    /^\P{Lu}*$/u.test(description) ? [] : tellingWords(description.replace(/\p{Lu}\p{Ll}+/gu, '')),
  );
  return new Set([...users].flatMap(([word, own]) => (new Set(own.map((row) => row.investor)).size > 1 ? word : [])));
}

/** Full-batch AdaGrad on the chance of any right sector. A firm with many companies counts by their square root. */
function fit(samples: Sample[], words: Set<string>): Omit<SectorModel, 'threshold'> {
  const priorOf = (feature: string) => SECTORS.map((sector) => (feature === `names ${sector}` ? PRIOR : 0));
  const parameterOf = (prior: number[]) => ({
    prior,
    value: [...prior],
    slope: prior.map(() => 0),
    seen: prior.map(() => 0.1),
  });
  const used = [...new Set(samples.flatMap(({ features }) => features))].filter(
    (each) => words.has(each) || each.includes(' '),
  );
  const parameters = new Map(
    ['', ...used.sort(compareText)].map((feature) => [feature, parameterOf(priorOf(feature))]),
  );
  const byInvestor = groupBy(samples, ({ investor }) => [investor]);
  const rows = samples
    .filter(({ right }) => right.length > 0)
    .map(({ features, right, investor }) => ({
      right,
      weight: Math.min(1, 10 / Math.sqrt(byInvestor.get(investor)?.length ?? 1)),
      terms: ['', ...features].flatMap((feature) => {
        const parameter = parameters.get(feature);
        return parameter ? { parameter, size: feature ? featureSize(features) : 1 } : [];
      }),
    }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const each of parameters.values())
      each.slope = each.value.map((value, at) => PULL * (value - (each.prior[at] ?? 0)));
    for (const { right, weight, terms } of rows) {
      const scores = SECTORS.map((_, at) =>
        terms.reduce((sum, { parameter, size }) => sum + size * (parameter.value[at] ?? 0), 0),
      );
      const chances = softmax(scores);
      const ofRight = right.reduce((sum, at) => sum + (chances[at] ?? 0), 0);
      const errors = chances.map((chance, at) => weight * (right.includes(at) ? chance - chance / ofRight : chance));
      for (const { parameter, size } of terms) {
        errors.forEach((error, at) => {
          parameter.slope[at] = (parameter.slope[at] ?? 0) + size * error;
        });
      }
    }
    for (const each of parameters.values()) {
      each.seen = each.seen.map((seen, at) => seen + (each.slope[at] ?? 0) ** 2);
      each.value = each.value.map(
        (value, at) => value - (STEP * (each.slope[at] ?? 0)) / Math.sqrt(each.seen[at] ?? 1),
      );
    }
  }
  const rounded = (feature: string) => (parameters.get(feature)?.value ?? []).map((value) => Number(value.toFixed(1)));
  const weights = used.map((feature) => {
    const large = rounded(feature).flatMap((value, at) => (Math.abs(value) > SMALLEST_WEIGHT ? [[at, value]] : []));
    return [feature, large] as const;
  });
  return { bias: rounded(''), weights: Object.fromEntries(weights.filter(([, large]) => large.length > 0)) };
}

const rows = labelledRows(process.argv[2], USAGE);
/** Sites' own industries are too coarse to learn from: "Enterprise" and "Consumer" name the customer, not the trade. */
const labels: Record<string, number[]> = labelled.sectors;
const keyOf = (description = ''): string => fingerprint(description).slice(-7);
const described = [...groupBy(rows, ({ values }) => (values.description ? [keyOf(values.description)] : []))];
if (process.argv.includes('--unlabelled')) {
  for (const [key, [row]] of described) if (!labels[key]) console.log(`${key} ${row?.values.description}`);
  process.exit();
}
const samples = described.flatMap(([key, [row]]): Sample[] => {
  const right = labels[key];
  return row && right
    ? [{ ...row, right, features: sectorFeatures(row.values.description ?? '', row.values.name) }]
    : [];
});
const guesses = FOLDS.flatMap((left) => {
  const others = <Row extends LabelledRow>(all: Row[]) => all.filter(({ fold }) => fold !== left);
  const model = { ...fit(others(samples), commonWords(others(rows))), threshold: 0 };
  return samples
    .filter(({ fold }) => fold === left)
    .map((sample) => {
      const [sector, chance] = likeliestSector(model, sample.features);
      return { ...sample, sector, chance, isRight: sample.right.includes(SECTORS.indexOf(sector)) };
    });
});
const givenAt = (least: number) => guesses.filter(({ chance }) => chance >= least);
const rightAt = (least: number) => shareOf(givenAt(least), ({ isRight }) => isRight);
const thresholds = Array.from({ length: 25 }, (_, step) => (50 + 2 * step) / 100);
const threshold = thresholds.find((least) => rightAt(least) >= WANTED) ?? 1;
for (const { values, sector, isRight } of process.argv.includes('--errors') ? givenAt(threshold) : []) {
  if (!isRight) console.log(`${keyOf(values.description)} ${sector}: ${values.description}`);
}
const given = percent(givenAt(threshold).length / guesses.length);
console.log(`Of ${samples.length} companies, ${given} get a sector out of fold at a chance of ${threshold} or more.`);
console.log(`${percent(rightAt(threshold))} of those sectors are right.`);

const { bias, weights } = fit(samples, commonWords(rows));
const lines = Object.entries(weights).map((entry) => `\n    ${entry.map((part) => JSON.stringify(part)).join(': ')}`);
const head = `{\n  "threshold": ${threshold},\n  "bias": ${JSON.stringify(bias)}`;
fs.writeFileSync(path.join(PROJECT, FILE), `${head},\n  "weights": {${lines.join()}\n  }\n}\n`);
