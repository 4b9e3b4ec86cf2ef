import * as z from 'zod/mini';
import { listChoiceSchema } from './lists';
import { captureSchema, readRequestSchema } from './reading';

/** The content type under which a capture's `html` is stored. It overrules whatever `meta` the page itself carries. */
export const LIVE_TYPE = 'text/html; charset=utf-8';

/** What the first look at a tab gave. */
export const tabStartSchema = z.discriminatedUnion('kind', [
  /** `more`: there may be rows to reveal or a model to ask, so the reading should be continued. */
  z.object({ kind: z.literal('page'), capture: captureSchema, more: z.boolean() }),
  z.object({ kind: z.literal('pdf'), url: z.string() }),
  /** The browser lets no extension read this tab. */
  z.object({ kind: z.literal('forbidden') }),
  z.object({ kind: z.literal('failed'), cause: z.string() }),
]);

/** What a tab tells the worker of its own accord. */
export const tabReportSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('capture'), runId: z.string(), capture: captureSchema }),
  /** A run's last report. Unless `complete`, the list may hold companies that were not seen, and `cause` says why. */
  z.object({ type: z.literal('finished'), runId: z.string(), complete: z.boolean(), cause: z.optional(z.string()) }),
  /** The user clicked a company, to say which list is the portfolio. */
  z.object({ type: z.literal('picked'), url: z.string(), choice: listChoiceSchema }),
]);

/** Asks for the whole chain on a tab's snapshot. The content script carries neither Readability nor the AI tier. */
export const snapshotOrderSchema = z.object({
  html: z.string(),
  url: z.string(),
  request: readRequestSchema,
  /** The run on whose account the model is asked. */
  runId: z.optional(z.string()),
});

/** Enough of a record to find its card. */
export interface CompanyOnPage {
  name: string;
  website?: string;
}

export type SnapshotOrder = z.infer<typeof snapshotOrderSchema>;
export type TabStart = z.infer<typeof tabStartSchema>;
export type TabReport = z.infer<typeof tabReportSchema>;
