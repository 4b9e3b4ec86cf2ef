import * as z from 'zod/mini';

const plainSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const cellSchema = z.union([
  plainSchema,
  z.object({ date: z.number() }),
  z.object({ value: plainSchema, link: z.string() }),
]);
const tableSchema = z.object({
  header: z.optional(z.array(cellSchema)),
  rows: z.array(z.array(cellSchema)),
  /** One for each column. */
  roles: z.array(z.nullable(z.enum(['name', 'website']))),
});

function isTable(json: string): boolean {
  try {
    return tableSchema.safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

/** A user's list of companies, kept under a name. It belongs to no firm, and no record comes of it. */
export const watchlistSchema = z.object({
  id: z.string(),
  name: z.string().check(z.minLength(1, 'A watchlist needs a name.')),
  /** The company that each row stands for. */
  companies: z.array(z.object({ name: z.optional(z.string()), domain: z.optional(z.string()) })),
  /** A `StoredTable` as JSON, so that looking for watched companies does not unpack every cell. */
  table: z.string().check(z.refine(isTable)),
});

export type StoredCell = z.infer<typeof cellSchema>;
export type StoredTable = z.infer<typeof tableSchema>;
export type Watchlist = z.infer<typeof watchlistSchema>;
