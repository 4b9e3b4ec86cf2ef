import { isControl } from '../discovery/controls/control';
import { type PageResult, readPage } from '../extraction/chain';
import type { Evidence } from '../model/evidence';
import type { Reading, ReadRequest } from '../model/reading';
import { openEvidence } from '../page/open-evidence';
import { closest } from '../page/tree';
import { filtersOf } from './reveal/view';

/** A stored page to read again. The requests are tried in turn, until one gives a company. */
export interface RereadJob extends Pick<Evidence, 'url' | 'contentType' | 'bytes'> {
  requests: [ReadRequest, ...ReadRequest[]];
}

export interface StoredReading {
  reading: Reading;
  /** The elements that a live tab may have pressed. */
  controls: number[];
  /** The request that gave the reading. */
  request: ReadRequest;
}

function controlsIn(result: PageResult): number[] {
  const cards = new Set(result.structure.cards);
  const tabs = new Set(filtersOf(result).flatMap(({ choices }) => choices.map(({ labelNode }) => labelNode)));
  return result.page.nodes
    .filter((node) => tabs.has(node) || isControl(node.element) || node.element.matches('option, label'))
    .filter((node) => !closest(node, (outer) => cards.has(outer)))
    .map(({ id }) => id);
}

/** Runs the local tiers on a stored page. No model is asked. */
export async function readStored({ bytes, contentType, url, requests }: RereadJob): Promise<StoredReading> {
  const document = await openEvidence(bytes, contentType);
  let [request] = requests;
  let result = await readPage(document, url, request);
  for (const next of requests.slice(1)) {
    if (result.reading.findings.some(({ method }) => method !== 'global-fallback-title')) break;
    request = next;
    result = await readPage(document, url, request);
  }
  return { reading: result.reading, request, controls: result.reading.kind === 'listing' ? controlsIn(result) : [] };
}
