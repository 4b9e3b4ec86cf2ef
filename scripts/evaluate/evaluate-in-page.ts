import type { Model } from '../../lib/discovery/classify/model';
import { nextLinks } from '../../lib/discovery/pagination/next-links';
import { resolveReceipt } from '../../lib/extraction/resolve-receipt';
import type { Holding } from '../../lib/model/record';
import { indexPage } from '../../lib/page/tree';
import { useModels } from '../fit/judgements';
import type { SentPage } from './browser';
import { openSent } from './open-page';
import { holdingsOfReading } from './records';
import { type ModelOptions, type Replayed, readAndReplay } from './replay';

export interface ReadOptions extends ModelOptions {
  /** By judgement: models to use in place of the project's. */
  models?: Record<string, Model>;
  /** Also check the receipts. */
  thorough?: boolean;
}

export interface PageReading extends Pick<Replayed, 'questions'> {
  holdings: Holding[];
  /** The chain alone, without parsing. */
  milliseconds: number;
  receipts?: { all: number; void: number };
  /** What the AI tier has to say. */
  aiNotes: string[];
}

async function read(page: SentPage, { models = {}, thorough, ...model }: ReadOptions): Promise<PageReading> {
  useModels(models);
  const document = await openSent(page);
  const start = performance.now();
  const { reading, questions } = await readAndReplay(document, page.labels.url, model);
  const aiNotes = reading.trace.find(({ tier }) => tier === 'ai')?.notes ?? [];
  const result = { milliseconds: performance.now() - start, holdings: holdingsOfReading(reading), questions, aiNotes };
  if (!thorough) return result;
  const reopened = await openSent(page);
  const receipts = reading.findings.flatMap(({ values }) => Object.values(values).map(({ receipt }) => receipt));
  return {
    ...result,
    receipts: { all: receipts.length, void: receipts.filter((receipt) => !resolveReceipt(reopened, receipt)).length },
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
