import type { ExtractionQuality } from '../model/quality';

type Methods = ExtractionQuality['extractionMethods'];

/** Each count of records, and the key of their average confidence. */
const AVERAGES = {
  ai: 'aiAvgConfidence',
  structuredData: 'structuredDataAvgConfidence',
  pageStructure: 'pageStructureAvgConfidence',
  fallbackMarkdown: 'fallbackAvgConfidence',
  harvested: 'harvestedAvgConfidence',
  globalFallbackTitle: 'globalFallbackTitleAvgConfidence',
} as const satisfies Partial<Record<keyof Methods, keyof Methods>>;
const COUNTS = Object.keys(AVERAGES) as (keyof typeof AVERAGES)[];

type Measure = (run: ExtractionQuality) => number;

/** Several runs' reports as one: counts add up, and averages are weighted by their records. */
export function combinedQuality(runs: readonly ExtractionQuality[]): ExtractionQuality {
  const total = (of: Measure) => runs.reduce((sum, run) => sum + of(run), 0);
  const average = (of: Measure, weight: Measure) =>
    Math.round((10 * total((run) => of(run) * weight(run))) / (total(weight) || 1)) / 10;
  const methods = COUNTS.flatMap((key) => {
    const count: Measure = (run) => run.extractionMethods[key];
    return [
      [key, total(count)],
      [AVERAGES[key], average((run) => run.extractionMethods[AVERAGES[key]], count)],
    ];
  });
  const records: Measure = (run) => COUNTS.reduce((sum, key) => sum + run.extractionMethods[key], 0);
  return {
    totalPages: total((run) => run.totalPages),
    successfulExtractions: total((run) => run.successfulExtractions),
    averageConfidence: average((run) => run.averageConfidence, records),
    incompleteInvestments: total((run) => run.incompleteInvestments),
    extractionMethods: Object.fromEntries(methods),
  };
}
