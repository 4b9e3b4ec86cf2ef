import * as z from 'zod/mini';
import { fieldSchema } from './fields';
import { methodSchema } from './methods';

/** What the chain notices about a finding beside its `chances`. Trust weighs it, or notes it in the history. */
const SIGNALS = [
  /** The name is derived from one link or file name; the page never spells it. */
  'name-guessed',
  /** A status, year or CEO was inferred from a sentence, not read from a labelled place. */
  'fact-from-prose',
  /** A second tier found the same company. */
  'tiers-agree',
  /** A second tier gave another value for `field`. */
  'tiers-differ',
] as const;

const signalSchema = z.object({
  name: z.enum(SIGNALS),
  /** Words for the record's history, such as the other tier's value. */
  detail: z.optional(z.string()),
  field: z.optional(z.string()),
});

/** A backup of release 0.1 holds further signals, which say nothing any more. */
const signalsSchema = z.pipe(
  z.transform((given) => (Array.isArray(given) ? given.filter((each) => SIGNALS.includes(each?.name)) : given)),
  z.array(signalSchema),
);

export type Signal = z.infer<typeof signalSchema>;
export type SignalName = Signal['name'];

/** Where in its evidence a value stands. The place is cheap to look up, and is checked against the quote. */
export const receiptSchema = z.object({
  /** The element's position in `document.getElementsByTagName('*')` of the parsed evidence. */
  node: z.int(),
  /** The attribute that holds the quote. Without it, the element's text does. */
  attribute: z.optional(z.string()),
  /** For embedded data: the path to the quote inside the JSON that the element or attribute holds. */
  pointer: z.optional(z.string()),
  /** The words on the page, which the value may tidy ("acme-logo.png" for "Acme"). A long one is cut. */
  quote: z.string(),
});

export const sourcedValueSchema = z.object({ value: z.string(), receipt: receiptSchema });

/** A value that was left out because its column's field is in doubt. `column` is the key of a `ListChoice`. */
const doubtSchema = z.extend(sourcedValueSchema, { field: fieldSchema, column: z.string(), chance: z.number() });

/** What one page says of one company. It always has a name. Stored with its source, it is a sighting. */
export const findingSchema = z.object({
  method: methodSchema,
  values: z.partialRecord(fieldSchema, sourcedValueSchema),
  signals: signalsSchema,
  /**
   * From 0 to 1, by the fitted judgements: that the `page` is an investor's (or, of a company page, that it is one), that
   * the `list` is its portfolio, that the `row` is no stray, and by field that the value is right.
   */
  chances: z.optional(z.partialRecord(z.union([fieldSchema, z.enum(['page', 'list', 'row'])]), z.number())),
  /** For fields that the row leaves empty: what a doubtful column would have given. Review asks about these. */
  doubts: z.optional(z.array(doubtSchema)),
});

export type Receipt = z.infer<typeof receiptSchema>;
export type SourcedValue = z.infer<typeof sourcedValueSchema>;
export type Finding = z.infer<typeof findingSchema>;
