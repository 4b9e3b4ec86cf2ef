import sniffEncoding from 'html-encoding-sniffer';
import { parseHtml } from './html';
import { checkPageBytes, checkPdfSize } from './limits';

/** Servers also send PDFs as `application/octet-stream`, so the file's own first bytes decide. */
const isPdf = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 5)) === '%PDF-';

/** The PDF library is large, so it is loaded for the first PDF and not before. */
async function openPdf(bytes: Uint8Array): Promise<Document> {
  checkPdfSize(bytes.length);
  const [{ readRuns }, { writeHtml }] = await Promise.all([import('./pdf/text-runs'), import('./pdf/write-html')]);
  const { title, pages } = await readRuns(bytes);
  if (pages.every((runs) => runs.length === 0)) throw new Error('This PDF holds only pictures, no text.');
  return parseHtml(writeHtml(title, pages));
}

/**
 * Opens a payload as the `Document` that the chain reads and that receipts point into: fetched HTML, a stored live
 * snapshot or a PDF. Throws `LimitError` for one past the limits. It needs a DOM, so it cannot run in a service worker.
 */
export async function openEvidence(bytes: Uint8Array, contentType: string): Promise<Document> {
  if (isPdf(bytes) || /^application\/pdf/i.test(contentType)) return openPdf(bytes);
  checkPageBytes(bytes.length);
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
  return parseHtml(new TextDecoder(encoding).decode(bytes));
}
