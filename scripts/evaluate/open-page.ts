import { openEvidence } from '../../lib/page/open-evidence';
import type { SentPage } from './browser';

/** In the browser: the document of a page that was passed in. */
export function openSent({ base64, contentType }: Pick<SentPage, 'base64' | 'contentType'>): Promise<Document> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return openEvidence(bytes, contentType);
}
