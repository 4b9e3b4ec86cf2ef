import * as z from 'zod/mini';
import { decisionSchema } from './decision';
import { STATES } from './record';
import { sightingSchema } from './sighting';

/** The check that put a record in its state. */
const stateCauseSchema = z.object({ name: z.string(), state: z.enum(STATES), at: z.number() });

/** All that is stored of one record. Its sightings and decisions are the truth; the record is derived from them. */
export const storedRecordSchema = z.object({
  id: z.string(),
  investorId: z.string(),
  firstSeenAt: z.number(),
  /** When the first collection that had it began, which is in order whatever the clock did. Release 0.1 lacks it. */
  firstCollectedAt: z.optional(z.number()),
  sightings: z.array(sightingSchema),
  decisions: z.array(decisionSchema),
  /** Its links that were fetched and led nowhere. */
  deadLinks: z.optional(z.array(z.object({ url: z.string(), at: z.number() }))),
  /** The cause of its present state. */
  ground: z.optional(stateCauseSchema),
  /** Its state history: the latest causes that have ceased to hold. */
  lapses: z.optional(z.array(z.extend(stateCauseSchema, { endedAt: z.number() }))),
  /** What the investor's other records say of it. */
  neighbours: z.optional(
    z.object({
      /** Sites that it links to which are not its own, or not its alone. */
      sharedSites: z.array(z.string()),
      /** Of these, the sites that are plainly another company's. */
      borrowedSites: z.array(z.string()),
      /** Records that are probably the same company. */
      twinIds: z.array(z.string()),
    }),
  ),
});

export type StoredRecord = z.infer<typeof storedRecordSchema>;
export type Neighbours = NonNullable<StoredRecord['neighbours']>;
