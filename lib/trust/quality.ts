import { FIELD_NAMES } from '../model/fields';
import { METHOD_NAMES, type Method } from '../model/methods';
import type { ExtractionQuality, GreenAudit, MethodQuality } from '../model/quality';
import type { Holding } from '../model/record';
import type { StoredRecord } from '../model/stored-record';
import { groupBy } from '../text/grouping';
import { activeDecisions, isFromElsewhere } from './history/decisions';

function averageConfidence(holdings: Holding[]): number {
  const sum = holdings.reduce((total, { confidence }) => total + confidence, 0);
  return holdings.length === 0 ? 0 : Math.round((10 * sum) / holdings.length) / 10;
}

/** `holdings` are the records that the run saw. */
export function extractionQualityOf(
  holdings: Holding[],
  totalPages: number,
  successfulExtractions: number,
): ExtractionQuality {
  const by = (...methods: Method[]) => holdings.filter(({ method }) => methods.includes(method));
  const ai = by('ai-detail', 'ai-listing');
  const data = by('structured-data');
  const structure = by('page-structure');
  const markdown = by('fallback-markdown');
  const harvested = by('harvested-internal', 'harvested-external');
  const title = by('global-fallback-title');
  return {
    totalPages,
    successfulExtractions,
    averageConfidence: averageConfidence(holdings),
    incompleteInvestments: holdings.filter(({ flags }) => flags.includes('incomplete')).length,
    extractionMethods: {
      ai: ai.length,
      structuredData: data.length,
      pageStructure: structure.length,
      fallbackMarkdown: markdown.length,
      harvested: harvested.length,
      globalFallbackTitle: title.length,
      aiAvgConfidence: averageConfidence(ai),
      structuredDataAvgConfidence: averageConfidence(data),
      pageStructureAvgConfidence: averageConfidence(structure),
      fallbackAvgConfidence: averageConfidence(markdown),
      harvestedAvgConfidence: averageConfidence(harvested),
      globalFallbackTitleAvgConfidence: averageConfidence(title),
    },
  };
}

export function methodQualityOf(holdings: Holding[]): MethodQuality[] {
  return METHOD_NAMES.flatMap((method) => {
    const found = holdings.filter((holding) => holding.method === method);
    if (found.length === 0) return [];
    const missing = FIELD_NAMES.map((field) => [field, found.filter(({ values }) => !values[field]).length]);
    return [
      {
        method,
        records: found.length,
        averageConfidence: averageConfidence(found),
        missing: Object.fromEntries(missing),
      },
    ];
  });
}

/** A green record was wrong if the person who first looked at it rejected it, or changed a value that it had. */
export function greenAuditsOf(storedRecords: StoredRecord[]): GreenAudit[] {
  const looks = storedRecords.flatMap((stored) => {
    const decisions = activeDecisions(stored, 'confirm', 'reject', 'edit').filter((each) => !isFromElsewhere(each));
    const found = decisions[0]?.found;
    if (found?.badge !== 'green' || found.method === 'manual') return [];
    const wrong = decisions.some(
      (each) => each.action === 'reject' || (each.action === 'edit' && each.was && each.was !== each.value),
    );
    return [{ investorId: stored.investorId, method: found.method, wrong }];
  });
  const groups = groupBy(looks, ({ investorId, method }) => [`${investorId} ${method}`]).values();
  return [...groups].map((group) => ({
    ...group[0],
    reviewed: group.length,
    wrong: group.filter(({ wrong }) => wrong).length,
  }));
}
