import * as z from 'zod/mini';
import { fieldSchema } from './fields';
import { methodSchema } from './methods';
import { BADGES } from './record';
import { identityKeySchema } from './sighting';

export const valuesSchema = z.partialRecord(fieldSchema, z.string());

/** A company as one page showed it. It outlasts the sighting, whose id changes with any value. */
const subjectSchema = z.object({
  mark: identityKeySchema,
  /** The page or, for a typed company, the id of its addition. */
  source: z.optional(z.string()),
  /** The name must be spelled alike, legal form included. */
  exact: z.optional(z.boolean()),
});

/** A record that became part of another, with what it gets back when they part. */
export const formerRecordSchema = z.object({ id: z.string(), firstSeenAt: z.number(), subject: subjectSchema });

const common = {
  /** Shared by all that one action decided, and undone together. */
  id: z.string(),
  /** Differs between the records that one action decided on. */
  ownId: z.optional(z.string()),
  at: z.number(),
  undoneAt: z.optional(z.number()),
  /** The own ids of the decisions that stood on the record when this one was made. */
  saw: z.optional(z.array(z.string())),
  /** What it was about, so that it follows that company through merges and splits. */
  subject: subjectSchema,
  /** How the record stood when the person looked at it. */
  found: z.optional(z.object({ badge: z.enum(BADGES), method: methodSchema })),
};

/** What a person said of a record. `seen` holds fingerprints of what the sources said then. */
export const decisionSchema = z.discriminatedUnion('action', [
  z.object({ ...common, action: z.literal('confirm'), seen: valuesSchema }),
  /** Release 0.1 made these from a spot check. */
  z.object({ ...common, action: z.literal('confirm-list'), seen: valuesSchema }),
  /** The company belongs in the portfolio, whatever its values. */
  z.object({ ...common, action: z.literal('confirm-company') }),
  /** Where a value belongs that a page gives, or may give, as `field`. Without `to` it is dropped. */
  z.object({
    ...common,
    action: z.literal('assign'),
    field: fieldSchema,
    value: z.string(),
    to: z.optional(z.object({ field: fieldSchema, value: z.string() })),
    /** The `causeKey` of the question, where the answer was for a whole column. The column's later rows get it too. */
    cause: z.optional(z.string()),
  }),
  z.object({ ...common, action: z.literal('reject') }),
  /** An empty `value` clears the field. `was` is the value that the person replaced. */
  z.object({
    ...common,
    action: z.literal('edit'),
    field: fieldSchema,
    value: z.string(),
    was: z.string(),
    /** The investor at whose record of the same company the person gave this value. */
    via: z.optional(z.string()),
    seen: valuesSchema,
  }),
  /** An answer to "Same company?". It stands on the records of both sides, at different investors. */
  z.object({
    ...common,
    action: z.literal('link'),
    same: z.boolean(),
    side: z.literal([0, 1]),
    /** The investors of the other side. */
    others: z.optional(z.array(z.string())),
  }),
  z.object({ ...common, action: z.literal('add'), values: valuesSchema }),
  z.object({
    ...common,
    action: z.literal('merge'),
    /** The identity keys that are one company from now on. */
    marks: z.array(identityKeySchema),
    records: z.optional(z.array(formerRecordSchema)),
  }),
  /** It keeps `parts` apart from the rest, or only takes back the merges that it `reverses`. */
  z.object({
    ...common,
    action: z.literal('split'),
    parts: z.array(subjectSchema),
    reverses: z.optional(z.array(z.string())),
    /** The id of the whole, which it has again when the split is undone. */
    wholeId: z.optional(z.string()),
  }),
]);

export type Decision = z.infer<typeof decisionSchema>;
export type Subject = z.infer<typeof subjectSchema>;
export type DecisionOf<Action extends Decision['action']> = Extract<Decision, { action: Action }>;
