// Bundled and run inside Chromium by the "chain" scenario.

import { Readability } from '@mozilla/readability';
import Turndown from 'turndown';
import { readPage } from '../../lib/extraction/chain';

export type ChainTimes = Record<'chain' | 'readability' | 'turndownOfArticle' | 'turndownOfBody', number>;

async function clocked<T>(work: () => T): Promise<[number, Awaited<T>]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

export interface Listing {
  url: string;
  html: string;
}

/** Parsing is not timed, and each side gets a document that the other has not touched. */
async function timeChain({ url, html }: Listing): Promise<ChainTimes> {
  const [ours, theirs] = [html, html].map((text) => new DOMParser().parseFromString(text, 'text/html')) as [
    Document,
    Document,
  ];
  const [chain] = await clocked(() => readPage(ours, url));
  const [readability, article] = await clocked(() =>
    new Readability(theirs.cloneNode(true) as Document, { serializer: (node) => node as HTMLElement }).parse(),
  );
  const [turndownOfArticle] = await clocked(() => new Turndown().turndown(article?.content ?? ''));
  const [turndownOfBody] = await clocked(() => new Turndown().turndown(theirs.body));
  return { chain, readability, turndownOfArticle, turndownOfBody };
}

declare global {
  interface Window {
    timeChain: typeof timeChain;
  }
}
window.timeChain = timeChain;
