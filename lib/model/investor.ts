import * as z from 'zod/mini';
import { listChoiceSchema } from './lists';

/** Companies that a complete collection no longer found: too many to mark as removed without a person's word. */
const heldDropSchema = z.object({
  runId: z.string(),
  /** When the collection began. A company that has been seen since is not removed. */
  at: z.number(),
  recordIds: z.array(z.string()),
  /** How many companies the listing had before. */
  listed: z.int(),
});

/** A firm. Times are epoch milliseconds. */
export const investorSchema = z.object({
  /** Its first site, so that the same firm has the same id in every profile. */
  id: z.string(),
  /** The sites by which it is recognised: more than one after a join. */
  sites: z.array(z.string()),
  name: z.string(),
  /** A name from a page replaces one made from the address; nothing replaces a person's. */
  namedBy: z.enum(['address', 'page', 'person']),
  /** Where a refresh starts. */
  portfolioUrl: z.string(),
  /** The first listing replaces an address that only led to the firm; nothing replaces a person's. */
  portfolioUrlBy: z.enum(['address', 'page', 'person']),
  /** The saved override, and when it was last set or cleared. */
  choice: z.optional(listChoiceSchema),
  choiceAt: z.optional(z.number()),
  /** The user agreed to crawl this site with the browser's cookies. */
  cookies: z.optional(z.boolean()),
  /** Days between scheduled refreshes. */
  refreshDays: z.optional(z.int()),
  heldDrop: z.optional(heldDropSchema),
  createdAt: z.number(),
  /** When the latest collection of its listing ended. */
  collectedAt: z.optional(z.number()),
});

export type Investor = z.infer<typeof investorSchema>;

/** An investor's records by badge. Rejected and removed records count only under their own names. */
export interface Tally {
  total: number;
  green: number;
  yellow: number;
  red: number;
  removed: number;
  rejected: number;
}

export const EMPTY_TALLY: Tally = { total: 0, green: 0, yellow: 0, red: 0, removed: 0, rejected: 0 };
