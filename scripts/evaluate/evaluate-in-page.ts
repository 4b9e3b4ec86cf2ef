import { promptFor } from '../../lib/ai/prompts';
import type { Model } from '../../lib/discovery/classify/model';
import { nextLinks } from '../../lib/discovery/pagination/next-links';
import { readPage } from '../../lib/extraction/chain';
import { resolveReceipt } from '../../lib/extraction/resolve-receipt';
import type { Ask } from '../../lib/model/ai';
import type { Holding } from '../../lib/model/record';
import { indexPage } from '../../lib/page/tree';
import { useModels } from '../fit/judgements';
import type { SentPage } from './browser';
import { openSent } from './open-page';
import { holdingsOfReading } from './records';

export interface ReadOptions {
  /** By judgement: models to use in place of the project's. */
  models?: Record<string, Model>;
  /** Also check the receipts and measure the first prompt. */
  thorough?: boolean;
}

export interface PageReading {
  holdings: Holding[];
  /** The chain alone, without parsing. */
  milliseconds: number;
  receipts?: { all: number; void: number };
  promptLength?: number;
}

/** The characters of the first prompt that the page would send to a model. */
async function promptLengthOf(document: Document, url: string): Promise<number | undefined> {
  let length: number | undefined;
  const ask: Ask = async (request) => {
    if (request.kind === 'question') length ??= JSON.stringify(promptFor(request.template, request.input)).length;
    return { ok: false, cause: 'No model is asked.' };
  };
  await readPage(document, url, { ai: 'all-pages' }, { ask });
  return length;
}

async function read(page: SentPage, { models = {}, thorough }: ReadOptions): Promise<PageReading> {
  useModels(models);
  const document = await openSent(page);
  const start = performance.now();
  const { reading } = await readPage(document, page.labels.url);
  const result = { milliseconds: performance.now() - start, holdings: holdingsOfReading(reading) };
  if (!thorough) return result;
  const reopened = await openSent(page);
  const receipts = reading.findings.flatMap(({ values }) => Object.values(values).map(({ receipt }) => receipt));
  return {
    ...result,
    receipts: { all: receipts.length, void: receipts.filter((receipt) => !resolveReceipt(reopened, receipt)).length },
    promptLength: await promptLengthOf(document, page.labels.url),
  };
}

async function findNextLinks(page: Parameters<typeof openSent>[0], url: string): Promise<string[]> {
  return nextLinks(indexPage(await openSent(page), url)).map((link) => link.url.href);
}

declare global {
  interface Window {
    evaluation: { read: typeof read; findNextLinks: typeof findNextLinks };
  }
}

window.evaluation = { read, findNextLinks };
