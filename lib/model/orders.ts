import * as z from 'zod/mini';
import type { Holding } from './record';
import type { AccessNeed } from './run';

export const tabOrderSchema = z.object({
  tabId: z.int(),
  /** "Collect anyway". */
  force: z.optional(z.boolean()),
  /** "Refresh now": start anew, even during a run, and bypass the cache. */
  refresh: z.optional(z.boolean()),
  /** Start anew, even during a run, as after a change of the site's override. */
  restart: z.optional(z.boolean()),
});

export const firmsOrderSchema = z.object({
  firms: z.array(z.object({ url: z.url({ protocol: /^https?$/ }), name: z.optional(z.string()) })),
  refresh: z.optional(z.boolean()),
});

export const runOrderSchema = z.object({
  runId: z.string(),
  action: z.enum(['pause', 'resume', 'stop', 'retry-failed', 'go-on', 'retry-with-cookies', 'agree-to-ai']),
});

export const investorOrderSchema = z.object({ investorId: z.string() });

/** What to do once the user has granted host access. The browser's prompt closes the popup, so the worker does it. */
export const intentSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('collectTab'), order: tabOrderSchema }),
  z.object({ type: z.literal('collectFirms'), order: firmsOrderSchema }),
  z.object({ type: z.literal('steerRun'), order: runOrderSchema }),
  z.object({ type: z.literal('checkCompanySites'), order: investorOrderSchema }),
]);

export const pendingIntentSchema = z.object({ origins: z.array(z.string()), intent: intentSchema });

export type TabOrder = z.infer<typeof tabOrderSchema>;
export type FirmsOrder = z.infer<typeof firmsOrderSchema>;
export type RunOrder = z.infer<typeof runOrderSchema>;
export type InvestorOrder = z.infer<typeof investorOrderSchema>;
export type Intent = z.infer<typeof intentSchema>;
export type PendingIntent = z.infer<typeof pendingIntentSchema>;

/** What the popup can show before a click is answered: the firm that it knows here, or a new firm's first rows. */
export interface Glimpse {
  tabId: number;
  investorId?: string;
  /** Not stored yet. */
  holdings?: Holding[];
}

/** What came of a click. Only `run` has stored anything. `investorId` is set where the site was collected before. */
export type TabResult =
  | { kind: 'run'; runId: string; investorId: string }
  | { kind: 'no-portfolio'; investorId?: string }
  /** The list seems to be in a frame or PDF of another origin. */
  | { kind: 'needs-access'; access: AccessNeed; investorId?: string }
  | { kind: 'blocked'; cause: string; investorId?: string }
  /** Browsers let no extension read this page. */
  | { kind: 'forbidden' }
  | { kind: 'error'; cause: string; quota: boolean; investorId?: string };
