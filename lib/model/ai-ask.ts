import * as z from 'zod/mini';
import { TEMPLATE_NAMES } from './ai-templates';
import { fieldSchema } from './fields';

/** A company page as the model read it: each line's place in the layout, its text, and the fields found in it. */
const lessonSchema = z.object({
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
  /** Gets the lessons from the site of `url`. */
  z.object({ kind: z.literal('recall'), url: z.url() }),
  z.object({ kind: z.literal('remember'), lesson: lessonSchema }),
]);

export type Lesson = z.infer<typeof lessonSchema>;
export type AskRequest = z.infer<typeof askRequestSchema>;

/** `cause` is a sentence for the user. `tooLong` means that a shorter input may succeed. */
export type AskAnswer = { ok: true; value: unknown } | { ok: false; cause: string; tooLong?: boolean };

/** The chain's one way to the model. Request and answer are plain JSON, since they cross a message port. */
export type Ask = (request: AskRequest) => Promise<AskAnswer>;
