import type { Reading, ReadRequest } from '../model/reading';
import { indexPage, type Page } from '../page/tree';
import { readStructure } from './structure/read-structure';
import type { Structure } from './structure/structure';

/** What the chain needs from the outside world. */
export interface Surroundings {
  /** Awaited between steps, so that a content script can let the user's page run. */
  breathe?: () => Promise<void>;
  /** Gets the local result while the model is still working. */
  onLocal?: (reading: Reading) => void;
}

export interface PageResult {
  reading: Reading;
  page: Page;
  structure: Structure;
}

/** Runs the chain on a parsed snapshot. Throws `LimitError` for a page past the limits. */
export async function readPage(
  document: Document,
  url: string,
  request: ReadRequest = {},
  { breathe = async () => {} }: Surroundings = {},
): Promise<PageResult> {
  const page = indexPage(document, url);
  await breathe();
  const structure = await readStructure(page, request, breathe);
  const reading: Reading = {
    url,
    kind: structure.findings.length > 0 ? 'listing' : 'other',
    findings: structure.findings,
    lists: structure.lists,
    nextPages: [],
    companyLinks: [],
    portfolioLinks: [],
    linkCount: page.anchors.length,
    embeds: [],
    signedIn: false,
    trace: [{ tier: 'structure', found: structure.findings.length, notes: structure.notes }],
  };
  return { reading, page, structure };
}
