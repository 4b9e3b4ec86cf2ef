import * as z from 'zod/mini';
import { formerRecordSchema } from './decision';
import { listChoiceSchema } from './lists';

/** Companies that a complete collection no longer found: too many to mark as removed without a person's word. */
export const heldDropSchema = z.object({
  runId: z.string(),
  /** When the collection began. A company that has been seen since is not removed. */
  at: z.number(),
  recordIds: z.array(z.string()),
  /** How many companies the listing had before. */
  listed: z.int(),
});

/** The latest whole reading of one of a firm's lists. Only against one can a company count as added. */
const baselineSchema = z.object({
  /** Fingerprints of the page at which it began, and of all its pages. */
  entry: z.string(),
  pages: z.array(z.string()),
  /** When its collection began. */
  startedAt: z.number(),
  /** What read it: the extractor's version, and whether a model did. */
  extractor: z.optional(z.string()),
  byModel: z.optional(z.boolean()),
});

const singleInvestorSchema = z.object({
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
  /** The user has overruled the model here: on the `rows` that it sets aside, or on `all` that it says. */
  aiOverruled: z.optional(z.enum(['rows', 'all'])),
  /** Keys of the pages of which the user said that none of their lists is the portfolio. */
  dismissedPages: z.optional(z.array(z.string())),
  /** Keys of the cards without a name that the user has named or passed over. */
  settledCards: z.optional(z.array(z.string())),
  /** The user agreed to crawl one site with the browser's cookies: `cookieSite`, or else the firm's first. */
  cookies: z.optional(z.boolean()),
  cookieSite: z.optional(z.string()),
  baselines: z.optional(z.array(baselineSchema)),
  /** Days between scheduled refreshes. */
  refreshDays: z.optional(z.int()),
  heldDrop: z.optional(heldDropSchema),
  /** Fingerprints of the decisions on typed companies whose addition was undone, so that no backup brings them back. */
  discarded: z.optional(z.array(z.string())),
  createdAt: z.number(),
  /** When the latest collection of its listing ended. */
  collectedAt: z.optional(z.number()),
});

/** What belonged to one of two joined firms, and cannot be told from its site. */
const joinedSideSchema = z.object({
  sightingIds: z.array(z.string()),
  decisionIds: z.array(z.string()),
  records: z.array(formerRecordSchema),
});

/** All that is needed to undo a join. */
const joinSchema = z.object({
  /** The firm that was kept, and how it had got its name. */
  into: z.string(),
  namedBy: singleInvestorSchema.shape.namedBy,
  /** The firm that became part of it, and its runs. */
  other: singleInvestorSchema,
  runIds: z.array(z.string()),
  sides: z.tuple([joinedSideSchema, joinedSideSchema]),
});

/** A firm. Times are epoch milliseconds. */
export const investorSchema = z.extend(singleInvestorSchema, { joins: z.optional(z.array(joinSchema)) });

export type Baseline = z.infer<typeof baselineSchema>;
export type HeldDrop = z.infer<typeof heldDropSchema>;
export type Join = z.infer<typeof joinSchema>;
export type JoinedSide = z.infer<typeof joinedSideSchema>;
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
