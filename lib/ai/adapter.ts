import type { Endpoint } from '../model/ai-settings';
import type { AiFailure } from './failure';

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
