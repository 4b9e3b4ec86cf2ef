import * as z from 'zod/mini';
import { type ByField, fieldSchema } from './fields';

/** What one run has saved so far. Pages are named by fingerprints of their addresses. */
export interface Collection {
  runId: string;
  investorId: string;
  /** Later than all that the investor's earlier collections did, whatever the clock says. */
  startedAt: number;
  endedAt?: number;
  /** The listing pages that gave companies, the first one first. */
  listings: string[];
  firstListingUrl?: string;
  /** Every page that was saved, and whether it gave a company. */
  pages: Record<string, boolean>;
  /** How many listed companies it has placed in page order. */
  placed: number;
  /** Checksums of listings that it stored. A later reading may leave one uncited. */
  newEvidence: string[];
  /**
   * After an update, checksums of the views in which it first met a company whose stored page this build has read again.
   * Any other view may be one that the earlier build never reached.
   */
  knownViews?: string[];
  /** Companies whose records at other investors must be derived again when it ends. */
  unsettled: string[];
  /** By field, the normalised value that most company pages shared when they were last compared: the firm's own. */
  firmValues?: ByField<string>;
}

export const CHANGE_KINDS = ['added', 'exited', 'changed', 'removed'] as const;

/** How one record differs from the firm's previous collection. A firm's first collection has no changes. */
export const changeSchema = z.object({
  id: z.string(),
  investorId: z.string(),
  runId: z.string(),
  recordId: z.string(),
  /** The company's name at the time. */
  name: z.string(),
  /** Its own domain at the time. */
  domain: z.optional(z.string()),
  kind: z.enum(CHANGE_KINDS),
  /** Set until the user has been shown it. A number, because a boolean cannot be indexed. */
  unseen: z.optional(z.literal(1)),
  at: z.number(),
  /** When its collection began, which orders a firm's changes even if the clock has jumped. */
  order: z.optional(z.number()),
  /** For `exited` and `changed`. An empty side had no value. */
  fields: z.array(z.object({ field: fieldSchema, before: z.string(), after: z.string() })),
});

export type Change = z.infer<typeof changeSchema>;
