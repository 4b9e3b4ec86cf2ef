import { ANSWER_SCHEMAS, type Answer, type Template } from '../model/ai';
import { type Endpoint, PROVIDERS, type ProviderFacts } from '../model/ai-settings';
import { mayShareContent } from '../platform/ai-endpoint';
import { parseJson } from '../text/parse';
import type { Adapter, Call } from './adapter';
import { anthropic } from './anthropic';
import { builtIn } from './built-in';
import { chat } from './chat';
import { AiFailure, malformed } from './failure';
import { firecrawl } from './firecrawl';
import { estimateTokens, promptFor, promptTokens } from './prompts';

const ADAPTERS: Record<ProviderFacts['api'], Adapter> = { chat, anthropic, firecrawl, 'built-in': builtIn };
const RETRIES = 2;
const FIRST_WAIT_MS = 500;
const JITTER = 0.25;
const CONSENT_WITHDRAWN = 'Firefox does not let Assay send website content. Save the endpoint in Settings to allow it.';

export const adapterFor = ({ provider }: Endpoint): Adapter => ADAPTERS[PROVIDERS[provider].api];

export interface Question<T extends Template = Template> {
  template: T;
  input: string;
}

export interface Allowance {
  maxOutputTokens: number;
  /** Hears of every reply that was paid for, usable or not. */
  onSpent?: (inputTokens: number, outputTokens: number) => Promise<void>;
}

/** The object in a reply that may have a model's reasoning, code fences or remarks around it. */
function jsonIn(output: string): unknown {
  const text = output.split('</think>').at(-1) ?? '';
  return parseJson(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
}

async function attempt<T extends Template>(template: T, call: Call, { onSpent }: Allowance): Promise<Answer<T>> {
  if (!(await mayShareContent())) throw new AiFailure('stop', CONSENT_WITHDRAWN);
  const { output, inputTokens, outputTokens } = await adapterFor(call.endpoint).complete(call);
  await onSpent?.(
    inputTokens ?? promptTokens(call.prompt),
    outputTokens ?? (typeof output === 'string' ? estimateTokens(output) : 0),
  );
  if (typeof output !== 'string') throw output;
  const answer = ANSWER_SCHEMAS[template].safeParse(jsonIn(output));
  if (!answer.success) throw malformed();
  return answer.data as Answer<T>;
}

/** Asks the model, and again where that can help. The time-out covers all attempts. Throws `AiFailure`. */
export async function askEndpoint<T extends Template>(
  endpoint: Endpoint,
  { template, input }: Question<T>,
  allowance: Allowance,
): Promise<Answer<T>> {
  const timeoutMs = Math.round(endpoint.timeoutSeconds * 1000);
  const deadline = Date.now() + timeoutMs;
  const signal = AbortSignal.timeout(timeoutMs);
  const call = { endpoint, prompt: promptFor(template, input), maxOutputTokens: allowance.maxOutputTokens, signal };
  for (let retry = 0; ; retry++) {
    try {
      return await attempt(template, call, allowance);
    } catch (error) {
      if (signal.aborted) {
        const cause = `The model timed out after ${endpoint.timeoutSeconds} s. Raise the time-out or choose a faster model.`;
        throw new AiFailure('skip', cause);
      }
      if (!(error instanceof AiFailure) || error.remedy !== 'retry' || retry === RETRIES) throw error;
      const wait = error.waitMs ?? FIRST_WAIT_MS * 2 ** retry * (1 - Math.random() * JITTER);
      if (Date.now() + wait >= deadline) throw error;
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}
