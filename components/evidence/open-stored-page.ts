import { resolveReceipt } from '../../lib/extraction/resolve-receipt';
import type { Evidence } from '../../lib/model/evidence';
import type { Receipt } from '../../lib/model/finding';
import { openEvidence } from '../../lib/page/open-evidence';
import { getEvidence } from '../../lib/storage/evidence';
import { copyPage, markSource } from './page-copy';

export interface OpenedPage {
  evidence: Evidence;
  root: HTMLElement;
  /** Marks a receipt's place, unless that lies outside the page's text (`unshown`) or does not hold the quote (`lost`). */
  mark(receipt: Receipt): NonNullable<ReturnType<typeof markSource>> | 'unshown' | 'lost';
}

/** Reads evidence, verifies it against its checksum, and makes a copy that is safe to show. */
export async function openStoredPage(checksum: string): Promise<OpenedPage> {
  const evidence = await getEvidence(checksum);
  if (!evidence) throw new Error('This browser does not hold it. Collect the firm again to store the page.');
  const page = await openEvidence(evidence.bytes, evidence.contentType);
  const copy = copyPage(page);
  return {
    evidence,
    root: copy.root,
    mark(receipt) {
      const element = resolveReceipt(page, receipt);
      return element ? (markSource(copy, element, receipt) ?? 'unshown') : 'lost';
    },
  };
}
