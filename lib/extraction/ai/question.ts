import { ANSWER_SCHEMAS, type Answer, type Ask, type Template } from '../../model/ai';
import type { Finding } from '../../model/finding';

/** The model was of no use. The message is for the user, and the local result stands. */
export class Unanswered extends Error {
  constructor(
    message: string,
    readonly tooLong = false,
  ) {
    super(message);
  }
}

export const causeOf = (error: unknown): string =>
  error instanceof Unanswered ? error.message : 'The AI tier was interrupted.';

/** The way to the model, and what there is to tell of its answers for one page. */
export interface Dialogue {
  ask: Ask;
  /** How many questions it has answered. */
  answers: number;
  /** How many of its values, rules and lists were not in the page or not of their kind. */
  dropped: number;
  /** The local companies that it rejected. */
  setAside: Finding[];
  notes: string[];
  /** Why it was of use only in part. */
  cause?: string;
}

export const NOTHING_GROUNDED = "Nothing in the model's answer is on the page.";

/** In bytes of JSON. The first keeps a request's body under 16,000 characters, and the second fits 4,096 tokens. */
const SAMPLE_BYTES = [10_700, 5400, 2800];
const SHRINK = 0.88;
const LEAST_SCALE = 0.05;

export async function askModel<T extends Template>(dialogue: Dialogue, template: T, input: string): Promise<Answer<T>> {
  const reply = await dialogue.ask({ kind: 'question', template, input });
  if (!reply.ok) throw new Unanswered(reply.cause, reply.tooLong);
  const answer = ANSWER_SCHEMAS[template].safeParse(reply.value);
  if (!answer.success) throw new Unanswered("The model's answer was malformed.");
  dialogue.answers++;
  return answer.data as Answer<T>;
}

/** Asks with the fullest sample that the model has room for. `sampleAt` gives less of the page as its scale falls from 1. */
export async function askWithSample<T extends Template, Sample extends { text: string }>(
  dialogue: Dialogue,
  template: T,
  sampleAt: (scale: number) => Sample,
): Promise<{ answer: Answer<T>; sample: Sample }> {
  const sizeOf = ({ text }: Sample): number => new TextEncoder().encode(JSON.stringify(text)).length;
  let scale = 1;
  let sample = sampleAt(scale);
  let failure: unknown;
  for (const room of SAMPLE_BYTES) {
    if (failure && sizeOf(sample) <= room) continue;
    while (sizeOf(sample) > room && scale > LEAST_SCALE) {
      scale *= SHRINK;
      sample = sampleAt(scale);
    }
    try {
      return { answer: await askModel(dialogue, template, sample.text), sample };
    } catch (error) {
      if (!(error instanceof Unanswered && error.tooLong)) throw error;
      failure = error;
    }
  }
  throw failure;
}

/** What earlier pages of the site have taught, the latest last. */
export async function recall<T>({ ask }: Dialogue, topic: 'rules' | 'layouts', url: URL): Promise<T[]> {
  const reply = await ask({ kind: 'recall', topic, url: url.href });
  return reply.ok && Array.isArray(reply.value) ? reply.value : [];
}
