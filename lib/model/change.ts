import * as z from 'zod/mini';
import { fieldSchema } from './fields';

export const CHANGE_KINDS = ['added', 'exited', 'changed', 'removed'] as const;

/** How one record differs from the firm's previous collection. A firm's first collection has no changes. */
export const changeSchema = z.object({
  id: z.string(),
  investorId: z.string(),
  runId: z.string(),
  recordId: z.string(),
  /** The company's name at the time. */
  name: z.string(),
  kind: z.enum(CHANGE_KINDS),
  at: z.number(),
  /** For `exited` and `changed`. An empty side had no value. */
  fields: z.array(z.object({ field: fieldSchema, before: z.string(), after: z.string() })),
});

export type Change = z.infer<typeof changeSchema>;
