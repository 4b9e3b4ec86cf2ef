import { ANSWER_SCHEMAS, type Answer, type Ask, type Template } from '../../model/ai';
import type { Finding } from '../../model/finding';

/** What the AI tier made of a page. Without `findings`, the local result stands. */
export interface ModelResult {
  findings?: Finding[];
  /** Why the model was of no use, or of use only in part. A sentence for the user. */
  cause?: string;
  /** How many of its values were not in the page. */
  dropped: number;
  notes: string[];
}

export type Reply<T extends Template> = { answer: Answer<T> } | { cause: string; tooLong?: boolean };

export const NOTHING_GROUNDED = "Nothing in the model's answer is on the page.";

export async function askModel<T extends Template>(ask: Ask, template: T, input: string): Promise<Reply<T>> {
  const reply = await ask({ kind: 'question', template, input });
  if (!reply.ok) return reply;
  const answer = ANSWER_SCHEMAS[template].safeParse(reply.value);
  return answer.success ? { answer: answer.data as Answer<T> } : { cause: "The model's answer was malformed." };
}
