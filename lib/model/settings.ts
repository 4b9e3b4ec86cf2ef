import * as z from 'zod/mini';

const between = (least: number, most: number, what: string) => {
  const error = `${what} must be a whole number from ${least} to ${most}.`;
  return z.int({ error }).check(z.gte(least, { error }), z.lte(most, { error }));
};

/** A filter and order of the table, under a name. */
const savedViewSchema = z.object({
  name: z.string(),
  address: z.string().check(z.regex(/^#\/(?:companies|records)(?:\?|$)/)),
});

/** The user's settings, apart from those of the AI endpoint. */
export const settingsSchema = z.object({
  /** Records with less confidence go to review. */
  reviewThreshold: between(0, 100, 'The review threshold'),
  /** A record that no source has shown for this long is stale. */
  staleDays: between(1, 3650, 'The number of days'),
  /** Listing and discovery pages that one run may read. */
  pageLimit: between(1, 5000, 'The page limit'),
  /** When each investor's records were last exported. */
  exportedAt: z.optional(z.record(z.string(), z.number())),
  lastBackupAt: z.optional(z.number()),
  views: z.optional(z.array(savedViewSchema)),
});

export type SavedView = z.infer<typeof savedViewSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = { reviewThreshold: 50, staleDays: 180, pageLimit: 50 };
