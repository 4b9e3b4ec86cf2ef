import * as z from 'zod/mini';
import { FIELD_NAMES, fieldSchema } from './fields';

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

const TEMPLATE_NAMES = Object.keys(ANSWER_SCHEMAS) as Template[];

/** A company page as the model read it: each line's place in the layout, its text, and the fields found in it. */
const learnedLayoutSchema = z.object({
  url: z.string(),
  lines: z.array(
    z.object({
      slot: z.string(),
      text: z.string(),
      gave: z.array(z.object({ field: fieldSchema, quote: z.string() })),
    }),
  ),
});

/** What the chain can want of the worker. The instructions, the address and the key are the worker's alone. */
export const askRequestSchema = z.union([
  /** Puts `input`, a digest of the page, to the model. */
  z.object({ kind: z.literal('question'), template: z.enum(TEMPLATE_NAMES), input: z.string() }),
  /** Gets the learned layouts from the site of `url`. */
  z.object({ kind: z.literal('recall'), url: z.url() }),
  z.object({ kind: z.literal('remember'), layout: learnedLayoutSchema }),
]);

export type LearnedLayout = z.infer<typeof learnedLayoutSchema>;
export type AskRequest = z.infer<typeof askRequestSchema>;

/** `cause` is a sentence for the user. `tooLong` means that a shorter input may succeed. */
export type AskAnswer = { ok: true; value: unknown } | { ok: false; cause: string; tooLong?: boolean };

/** The chain's one way to the model. Request and answer are plain JSON, since they cross a message port. */
export type Ask = (request: AskRequest) => Promise<AskAnswer>;
