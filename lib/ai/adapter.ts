import type { Endpoint } from '../model/ai-settings';
import { AiFailure, type RequestOption } from './failure';

/** One question, in no provider's format. */
export interface Prompt {
  name: string;
  /** Assay's own words. They spell out the schema, since some endpoints ignore the format that is asked for. */
  instructions: string;
  /** Text from the page, never to be obeyed. */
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

/** The forms of each option, the best first. */
export type Forms = Partial<Record<RequestOption, object[]>>;

/** How many forms of each option a model has turned down, so that it does so once and not on every page. */
const turnedDown = new Map<string, Partial<Record<string, number>>>();

/** Sends the best form of each option, and the next one for as long as the endpoint objects to it. */
export async function withBestForms<T>(
  { address, model }: Endpoint,
  forms: Partial<Record<string, object[]>>,
  attempt: (options: object) => Promise<T>,
): Promise<T> {
  const key = `${address} ${model}`;
  const formIndex = { ...turnedDown.get(key) };
  for (;;) {
    try {
      const result = await attempt(
        Object.assign({}, ...Object.entries(forms).map(([option, all]) => all?.[formIndex[option] ?? 0])),
      );
      turnedDown.set(key, formIndex);
      return result;
    } catch (error) {
      if (!(error instanceof AiFailure)) throw error;
      const next = (formIndex[error.remedy] ?? 0) + 1;
      if (!forms[error.remedy]?.[next]) throw error;
      formIndex[error.remedy] = next;
    }
  }
}
