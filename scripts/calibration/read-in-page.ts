// Bundled and run inside Chromium, whose parser is the one that users have.

import { readPage } from '../../lib/extraction/chain';
import type { Reading } from '../../lib/model/reading';
import { openEvidence } from '../../lib/page/open-evidence';

declare global {
  interface Window {
    readSaved(base64: string, contentType: string, url: string): Promise<Reading>;
  }
}

window.readSaved = async (base64, contentType, url) => {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return (await readPage(await openEvidence(bytes, contentType), url)).reading;
};
