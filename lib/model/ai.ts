import * as z from 'zod/mini';
import { FIELD_NAMES } from './fields';

// Every property is required and nothing is nullable or bounded: the one dialect that all providers accept.

const field = z.enum(FIELD_NAMES);
/** What the model takes a page for: an investor's list of its companies, its page about one of them, or neither. */
const page = z.enum(['portfolio', 'company', 'other']);
const texts = z.array(z.string());

/** Where a field stands in every row of a list, and how it is cut out. */
const ruleSchema = z.object({
  field,
  columns: texts,
  take: z.enum(['whole', 'before', 'after', 'between', 'among', 'without', 'exited', 'active', 'nothing']),
  texts,
});

const filterSchema = z.object({ column: z.string(), test: z.enum(['has', 'lacks']), texts });

/** A correction of one row. */
const fixSchema = z.object({ row: z.number(), field: z.enum([...FIELD_NAMES, 'drop']), text: z.string() });

const factSchema = z.object({ field, value: z.string(), line: z.number() });

/** What a model answers: of a page's lists, of their odd rows, of companies in no list, and of a company's page. */
export const ANSWER_SCHEMAS = {
  listing: z.object({
    page,
    lists: z.array(z.object({ list: z.string(), rules: z.array(ruleSchema), drop: z.array(filterSchema) })),
    rejected: texts,
    fixes: z.array(fixSchema),
    parts: texts,
  }),
  review: z.object({ fixes: z.array(fixSchema) }),
  prose: z.object({ companies: z.array(z.object({ name: z.string(), line: z.number(), facts: z.array(factSchema) })) }),
  detail: z.object({ page, facts: z.array(factSchema), wrong: z.array(field) }),
};

export type Template = keyof typeof ANSWER_SCHEMAS;
export type Answer<T extends Template> = z.infer<(typeof ANSWER_SCHEMAS)[T]>;
export type Rule = z.infer<typeof ruleSchema>;
export type RowFilter = z.infer<typeof filterSchema>;
export type Fix = z.infer<typeof fixSchema>;
/** A value as the model claims it, before it has been looked for in the page. */
export type Fact = z.infer<typeof factSchema>;

const TEMPLATE_NAMES = Object.keys(ANSWER_SCHEMAS) as Template[];

/** What is kept of a model's answers for a site: the rules for its listings, or the layouts of its company pages. */
const memory = { url: z.url(), topic: z.enum(['rules', 'layouts']) };

/** What the chain can ask of the worker. Only the worker knows the instructions, the address and the key. */
export const askRequestSchema = z.union([
  /** Puts `input`, a digest of the page, to the model. */
  z.object({ kind: z.literal('question'), template: z.enum(TEMPLATE_NAMES), input: z.string() }),
  /** Gets what is kept for the site of `url`, as an array. */
  z.object({ kind: z.literal('recall'), ...memory }),
  /** Keeps `value` in place of what had the same `id`. */
  z.object({ kind: z.literal('remember'), ...memory, id: z.string(), value: z.unknown() }),
]);

export type AskRequest = z.infer<typeof askRequestSchema>;

/** `cause` is a sentence for the user. `tooLong` means that a shorter input may succeed. */
export type AskAnswer = { ok: true; value: unknown } | { ok: false; cause: string; tooLong?: boolean };

/** The chain's one way to the model. Request and answer are plain JSON, since they cross a message port. */
export type Ask = (request: AskRequest) => Promise<AskAnswer>;
