import { LIMITS, MB } from '../model/limits';

/** Input past a limit. The message is a sentence for the user. */
export class LimitError extends Error {
  override name = 'LimitError';
}

export function checkPageBytes(bytes: number): void {
  if (bytes > LIMITS.pageBytes) throw new LimitError(`This page is larger than ${LIMITS.pageBytes / MB} MB.`);
}

/** Called for each element of a walk, with the count so far, so that the walk ends as soon as it is past a limit. */
export function checkPageShape(elements: number, depth: number): void {
  if (depth > LIMITS.pageDepth) throw new LimitError(`This page nests more than ${LIMITS.pageDepth} levels deep.`);
  if (elements > LIMITS.pageElements) {
    throw new LimitError(`This page has more than ${LIMITS.pageElements.toLocaleString('en')} elements.`);
  }
}

export function checkPdfSize(bytes: number, pages = 0): void {
  if (bytes > LIMITS.pdfBytes) throw new LimitError(`This PDF is larger than ${LIMITS.pdfBytes / MB} MB.`);
  if (pages > LIMITS.pdfPages) throw new LimitError(`This PDF has more than ${LIMITS.pdfPages} pages.`);
}
