// Bundled and run in a page of the extension, where it reads the extension's own database.

import { resolveReceipt } from '../lib/extraction/resolve-receipt';
import type { Field } from '../lib/model/fields';
import { openEvidence } from '../lib/page/open-evidence';
import { getEvidence } from '../lib/storage/evidence';
import { holdingDetails } from '../lib/storage/holding-details';
import { allHoldings } from '../lib/storage/holdings';
import { groupBy } from '../lib/text/grouping';

export interface Totals {
  records: number;
  values: number;
  valuesWithoutReceipt: number;
  receipts: number;
  /** By field. */
  voidReceipts: Record<string, number>;
  checksums: number;
  failedChecksums: number;
}

async function verifyReceipts(): Promise<Totals> {
  const records = await holdingDetails((await allHoldings()).map(({ id }) => id));
  const values = records.flatMap(({ values, sources }) =>
    (Object.keys(values) as Field[]).map((field) => ({ field, sources: sources[field] ?? [] })),
  );
  const cited = values.flatMap(({ field, sources }) =>
    sources.flatMap((source) => (source.by === 'page' ? { field, ...source } : [])),
  );
  const byEvidence = groupBy(cited, ({ checksum }) => [checksum]);
  const voidReceipts: Totals['voidReceipts'] = {};
  let failedChecksums = 0;
  for (const [checksum, sources] of byEvidence) {
    const evidence = await getEvidence(checksum).catch(() => undefined);
    if (!evidence) failedChecksums++;
    const opened = evidence && (await openEvidence(evidence.bytes, evidence.contentType));
    for (const { field, receipt } of sources) {
      if (!opened || !resolveReceipt(opened, receipt)) voidReceipts[field] = (voidReceipts[field] ?? 0) + 1;
    }
  }
  return {
    records: records.length,
    values: values.length,
    valuesWithoutReceipt: values.filter(({ sources }) => sources.length === 0).length,
    receipts: cited.length,
    voidReceipts,
    checksums: byEvidence.size,
    failedChecksums,
  };
}

declare global {
  interface Window {
    verifyReceipts: typeof verifyReceipts;
  }
}

window.verifyReceipts = verifyReceipts;
