import sniffEncoding from 'html-encoding-sniffer';
import { checkPageBytes } from '../model/limits';
import { parseHtml } from './markup';

/**
 * Opens a payload as the `Document` that the chain reads and that receipts point into: fetched HTML, a stored live
 * snapshot or a PDF. Throws `LimitError` for one past the limits. It needs a DOM, so it cannot run in a service worker.
 */
export async function openEvidence(bytes: Uint8Array, contentType: string): Promise<Document> {
  checkPageBytes(bytes.length);
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1];
  const encoding = sniffEncoding(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
  return parseHtml(new TextDecoder(encoding).decode(bytes));
}
