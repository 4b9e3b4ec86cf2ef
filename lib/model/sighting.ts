import * as z from 'zod/mini';
import { fieldSchema } from './fields';
import { findingSchema } from './finding';

/** What identity goes by: a name, the company's own site, and the address of the investor's page about it. */
export const identityKeySchema = z.object({
  name: z.string(),
  site: z.optional(z.string()),
  page: z.optional(z.string()),
  /** The site that an exited company links to, which may be its own under a former name, or its buyer's. */
  link: z.optional(z.string()),
});

/** What one page said of one company. Seeing the same again moves its times and stores nothing. */
export const sightingSchema = z.extend(findingSchema, {
  /** Made from the page's address, the method and the values. */
  id: z.string(),
  role: z.enum(['listing', 'company-page', 'company-site']),
  mark: identityKeySchema,
  url: z.string(),
  /** A fingerprint of the address, which is equal for all its spellings. */
  source: z.string(),
  /** The evidence in which its receipts resolve. */
  checksum: z.string(),
  /** The version of the extractor that last gave these values. Release 0.1 did not record it. */
  extractor: z.optional(z.string()),
  /** The crawl reached the page by a link to this company. */
  followed: z.optional(z.boolean()),
  /** The fields in which this company page gives what most of the firm's do, and so speaks of the firm. */
  ofFirm: z.optional(z.array(fieldSchema)),
  /** The model says that this is no portfolio company. */
  setAside: z.optional(z.literal(true)),
  /** It is from another list than the page's longest, such as a few featured companies. */
  inSideList: z.optional(z.literal(true)),
  /** Page order. */
  position: z.number(),
  firstSeenAt: z.number(),
  lastObservedAt: z.number(),
  /** When the first and the latest collection that saw it began. */
  firstCollectedAt: z.number(),
  collectedAt: z.number(),
  /** Fingerprints: the latest snapshot that showed it, that collection's first listing page, and the list's names. */
  snapshot: z.string(),
  entry: z.optional(z.string()),
  list: z.optional(z.string()),
  /** When a complete collection of its listing no longer had it. */
  goneAt: z.optional(z.number()),
  /** It went missing in a drop too large to accept unasked: a person is yet to answer, or chose to keep it. */
  dropped: z.optional(z.enum(['held', 'kept'])),
});

export type IdentityKey = z.infer<typeof identityKeySchema>;
export type Sighting = z.infer<typeof sightingSchema>;
