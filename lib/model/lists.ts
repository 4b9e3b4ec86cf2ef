import * as z from 'zod/mini';
import { fieldSchema } from './fields';

const columnUseSchema = z.union([fieldSchema, z.literal('ignore')]);

/** A candidate list, small enough to show to a person. Keys are stable across loads and pages of a site. */
export const listSummarySchema = z.object({
  key: z.string(),
  source: z.enum(['page', 'data']),
  heading: z.optional(z.string()),
  rows: z.int(),
  /** Whether the findings were read from this list. */
  chosen: z.boolean(),
  /** What the rows are, where the page gives evidence that they are not companies: "people", "navigation". */
  against: z.optional(z.string()),
  /** The first few names that the list would give. */
  names: z.array(z.string()),
  columns: z.array(
    z.object({
      key: z.string(),
      /** What the cells are, in plain words: "text", "image alt", "link", "data-sector", a table's header. */
      title: z.string(),
      field: z.optional(fieldSchema),
      /** Cells of the same few rows in every column; empty where the row has none. */
      samples: z.array(z.string()),
    }),
  ),
});

/** Which lists are the portfolio and which column is which field, as a person decided. */
export const listChoiceSchema = z.array(
  z.object({
    key: z.string(),
    /** By column key. The labeller decides the columns that are not named. */
    columns: z.record(z.string(), columnUseSchema),
  }),
);

export type ColumnUse = z.infer<typeof columnUseSchema>;
export type ListSummary = z.infer<typeof listSummarySchema>;
export type ListChoice = z.infer<typeof listChoiceSchema>;
