import * as z from 'zod/mini';
import { listChoiceSchema } from './lists';
import { captureSchema, type Reading, readRequestSchema } from './reading';
import type { Holding } from './record';
import type { AccessNeed } from './run';
import { signSchema } from './signs';

export const tabMessageSchema = z.object({
  tabId: z.int(),
  /** "Collect anyway". */
  force: z.optional(z.boolean()),
  /** "Ask the AI". */
  askAi: z.optional(z.boolean()),
  /** "Refresh now": start anew, even during a run, and bypass the cache. */
  refresh: z.optional(z.boolean()),
  /** Start anew, even during a run, as after a change of the site's override. */
  restart: z.optional(z.boolean()),
});

export const firmsMessageSchema = z.object({
  firms: z.array(z.object({ url: z.url({ protocol: /^https?$/ }), name: z.optional(z.string()) })),
  /** Set by the command: naming a firm there is agreeing to send its pages to the AI endpoint. */
  agreedToAi: z.optional(z.boolean()),
  refresh: z.optional(z.boolean()),
});

export const runMessageSchema = z.object({
  runId: z.string(),
  action: z.enum([
    'pause',
    'resume',
    'stop',
    'retry-failed',
    'go-on',
    'retry-with-cookies',
    'agree-to-ai',
    'accept-move',
  ]),
});

export const investorMessageSchema = z.object({ investorId: z.string() });

/** What to do once the user has granted host access. The browser's prompt closes the popup, so the worker does it. */
export const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('collectTab'), message: tabMessageSchema }),
  z.object({ type: z.literal('collectFirms'), message: firmsMessageSchema }),
  z.object({ type: z.literal('controlRun'), message: runMessageSchema }),
  z.object({ type: z.literal('checkCompanySites'), message: investorMessageSchema }),
]);

export const pendingIntentSchema = z.object({ origins: z.array(z.string()), intent: intentSchema });

export type TabMessage = z.infer<typeof tabMessageSchema>;
export type FirmsMessage = z.infer<typeof firmsMessageSchema>;
export type RunMessage = z.infer<typeof runMessageSchema>;
export type InvestorMessage = z.infer<typeof investorMessageSchema>;
export type Intent = z.infer<typeof intentSchema>;
export type PendingIntent = z.infer<typeof pendingIntentSchema>;

/** What the popup can show before a click is answered: the firm that it knows here, or a new firm's first rows. */
export interface Preview {
  tabId: number;
  investorId?: string;
  /** Not stored yet. */
  holdings?: Holding[];
}

/** What came of a click. Only `run` has stored anything. `investorId` is set where the site was collected before. */
export type TabResult =
  | { kind: 'run'; runId: string; investorId: string }
  /** A site that is `signedIn` is not searched. With an endpoint, `ai` says how it fared, or that it was not asked. */
  | { kind: 'no-portfolio'; signedIn?: boolean; ai?: Reading['ai'] | 'unasked'; investorId?: string }
  /** The list seems to be in a frame or PDF of another origin. */
  | { kind: 'needs-access'; access: AccessNeed; investorId?: string }
  | { kind: 'blocked'; cause: string; investorId?: string }
  /** The page does not exist, or the site is down. */
  | { kind: 'error-page'; cause: string; investorId?: string }
  /** Browsers let no extension read this page. */
  | { kind: 'forbidden' }
  | { kind: 'error'; cause: string; quota: boolean; investorId?: string };

/** The content type under which a capture's `html` is stored. It overrules whatever `meta` the page itself carries. */
export const LIVE_TYPE = 'text/html; charset=utf-8';

/** What the first scan at a tab gave. */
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
  /** A run's last report. `cause` is set where the page could not be read. */
  z.object({
    type: z.literal('finished'),
    runId: z.string(),
    cause: z.optional(z.string()),
    /** The signs of more that are left after revealing. */
    signs: z.optional(z.array(signSchema)),
  }),
  /** The user clicked a company, to say which list is the portfolio. */
  z.object({ type: z.literal('picked'), url: z.string(), choice: listChoiceSchema }),
]);

/** Asks for the whole chain on a tab's snapshot. The content script carries neither Readability nor the AI tier. */
export const snapshotMessageSchema = z.object({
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

export type SnapshotMessage = z.infer<typeof snapshotMessageSchema>;
export type TabStart = z.infer<typeof tabStartSchema>;
export type TabReport = z.infer<typeof tabReportSchema>;
