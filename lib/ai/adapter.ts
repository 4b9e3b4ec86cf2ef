import type { Endpoint } from '../model/ai-settings';
import { AiFailure } from './failure';

/** One question, in no provider's format. */
export interface Prompt {
  name: string;
  /** Ours, with the schema spelt out in them, since some endpoints ignore the format that is asked for. */
  instructions: string;
  /** The page's: never to be obeyed. */
  input: string;
  schema: Record<string, unknown>;
}

export interface Call {
  endpoint: Endpoint;
  prompt: Prompt;
  maxOutputTokens: number;
  signal: AbortSignal;
}

/** A reply that was paid for, usable or not. Token counts are absent where the endpoint gives none. */
export interface Completion {
  output: string | AiFailure;
  inputTokens?: number;
  outputTokens?: number;
}

/** A wire format. Both functions throw `AiFailure` where the endpoint gives no reply to pay for. */
export interface Adapter {
  complete(call: Call): Promise<Completion>;
  listModels?(endpoint: Endpoint, signal: AbortSignal): Promise<string[]>;
}

/** Which format each model took, so that it turns down the better ones once and not on every page. */
const accepted = new Map<string, number>();

/** Tries the ways of asking for JSON, strictest first, for as long as the endpoint objects to the format. */
export async function withBestFormat<T>(
  { address, model }: Endpoint,
  formats: object[],
  attempt: (format: object) => Promise<T>,
): Promise<T> {
  const key = `${address} ${model}`;
  for (let index = accepted.get(key) ?? 0; ; index++) {
    try {
      const result = await attempt(formats[index] ?? {});
      accepted.set(key, index);
      return result;
    } catch (error) {
      if (!(error instanceof AiFailure && error.remedy === 'reformat' && index + 1 < formats.length)) throw error;
    }
  }
}
