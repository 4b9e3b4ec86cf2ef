import * as z from 'zod/mini';
import { fieldSchema } from './fields';
import { methodSchema } from './methods';
import { signalSchema } from './signals';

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

/** What one page says of one company. It always has a name. Stored with its source, it is a sighting. */
export const findingSchema = z.object({
  method: methodSchema,
  values: z.partialRecord(fieldSchema, sourcedValueSchema),
  signals: z.array(signalSchema),
});

export type Receipt = z.infer<typeof receiptSchema>;
export type SourcedValue = z.infer<typeof sourcedValueSchema>;
export type Finding = z.infer<typeof findingSchema>;
