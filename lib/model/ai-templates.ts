import * as z from 'zod/mini';
import { FIELD_NAMES } from './fields';

// Every property is required and nothing is nullable or bounded: the one dialect that all providers accept.

const COLUMN_USES = [...FIELD_NAMES.filter((field) => field !== 'listedUnder'), 'ignore' as const];
const STATED_FIELDS = FIELD_NAMES.filter((field) => field !== 'listedUnder' && field !== 'detailUrl');

const factSchema = z.object({ field: z.enum(STATED_FIELDS), value: z.string(), node: z.number() });

/** What a model answers. `listing` labels the columns of regular lists; `prose` reads a listing that has none. */
export const ANSWER_SCHEMAS = {
  listing: z.object({
    lists: z.array(
      z.object({ list: z.string(), columns: z.array(z.object({ column: z.string(), field: z.enum(COLUMN_USES) })) }),
    ),
  }),
  prose: z.object({ companies: z.array(z.object({ name: z.string(), node: z.number(), facts: z.array(factSchema) })) }),
  detail: z.object({ facts: z.array(factSchema) }),
};

export type Template = keyof typeof ANSWER_SCHEMAS;
export type Answer<T extends Template> = z.infer<(typeof ANSWER_SCHEMAS)[T]>;
/** A value as the model claims it, before it has been looked for in the page. */
export type Fact = z.infer<typeof factSchema>;

export const TEMPLATE_NAMES = Object.keys(ANSWER_SCHEMAS) as Template[];
