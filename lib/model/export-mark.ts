import * as z from 'zod/mini';

const deliveredSchema = z.record(z.string(), z.record(z.string(), z.string()));

function isDelivered(json: string): boolean {
  try {
    return deliveredSchema.safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

/** What one export delivered of one firm. "Changes since the last export" compares the records with it. */
export const exportMarkSchema = z.object({
  format: z.string(),
  investorId: z.string(),
  at: z.number(),
  /** A `Delivered` as JSON, which is stored and read faster than a structured clone. */
  rows: z.string().check(z.refine(isDelivered)),
});

export type ExportMark = z.infer<typeof exportMarkSchema>;

/** A row's filled cells by header, less its times and scores. */
export type DeliveredRow = Record<string, string>;

/** By record id. */
export type Delivered = Record<string, DeliveredRow>;
