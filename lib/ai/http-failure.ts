import * as z from 'zod/mini';
import type { Endpoint } from '../model/ai-settings';
import { parseRetryAfter } from '../text/parse';
import { AiFailure, type RequestOption, refused, tooLong } from './failure';

const MAX_MESSAGE = 200;

const BAD_KEY = /api[_ ]key[_ ](?:invalid|not valid|expired)|(?:valid|incorrect)[_ ]api[_ ]key/i;
const SPENT =
  /insufficient_quota|credit_balance_exhausted|usage_limit_exceeded|spend_limit_(?:exceeded|reached)|"quotaId":"[^"]{0,200}PerDay/;
const SPENT_IN_WORDS = /credit balance|(?:usage|spend(?:ing)?) limit|keyless|daily (?:limit|cap)/i;
const OVERFLOW = /context[_ ](?:size|length|window)|prompt is too long|input length|too many tokens/i;
const FORMAT = /response_format|json_schema|json_object|output_config|structured output|\bschema\b|\bformat\b/i;
const NO_ROUTE = /no endpoints found that (?:can handle|support)/i;
const LIMIT = /max_(?:completion_)?tokens/;
const UNSUPPORTED = /unsupported|not supported|unknown|unrecogni[sz]ed|not permitted|not allowed|instead/i;
const THINKING = /reasoning|\bthink/i;

const errorSchema = z.object({
  error: z.union([z.string(), z.object({ message: z.optional(z.string()), code: z.optional(z.unknown()) })]),
});

/** An error reply, in the terms that the providers share. */
interface ErrorReply {
  status: number;
  message: string;
  /** The whole body, for the codes that each provider keeps in a place of its own. */
  body: string;
  waitMs: number | undefined;
}

function waitAskedFor(headers: Headers, body: string): number | undefined {
  const exact = Number.parseFloat(headers.get('retry-after-ms') ?? '');
  return exact >= 0 ? exact : parseRetryAfter(headers.get('retry-after') ?? /"retryDelay":"([\d.]+)s"/.exec(body)?.[1]);
}

function forbidden({ provider, key, address }: Endpoint, { body }: ErrorReply, said: string): AiFailure {
  if (/moderation|flagged/i.test(body)) return refused();
  // It may be a spent budget, a region or a guardrail, and only the message tells which.
  if (provider === 'openrouter') return new AiFailure('stop', `OpenRouter refused the call ${said}.`);
  if (provider === 'ollama' || (key === '' && address.startsWith('http:'))) {
    return new AiFailure(
      'stop',
      'The endpoint refuses browser extensions (403). If it is Ollama, restart it with OLLAMA_ORIGINS=chrome-extension://*,moz-extension://*',
    );
  }
  return new AiFailure('stop', `The key may not use this endpoint or model ${said}. Check its permissions.`);
}

/** The option of the request that a reply turns down. */
function rejectedOptionIn({ status, body }: ErrorReply): RequestOption | undefined {
  if (status === 404) return NO_ROUTE.test(body) ? 'format' : undefined;
  if (![400, 422, 501].includes(status)) return undefined;
  if (LIMIT.test(body) && UNSUPPORTED.test(body)) return 'limit';
  return FORMAT.test(body) ? 'format' : THINKING.test(body) ? 'thinking' : undefined;
}

function explain(endpoint: Endpoint, errorReply: ErrorReply): AiFailure {
  const { status, message, body, waitMs } = errorReply;
  const said = message ? `(${status}: ${message.slice(0, MAX_MESSAGE)})` : `(${status})`;
  if (message.startsWith('CORS requests are not allowed')) {
    return new AiFailure(
      'stop',
      "Your Anthropic organisation does not allow calls from a browser. Allow CORS requests in the organisation's settings.",
    );
  }
  if (status < 500 && body.includes('anthropic-workspace-id')) {
    return new AiFailure(
      'stop',
      `The key needs a workspace that it may use ${said}. Enter the workspace's ID in Settings.`,
    );
  }
  // These replies may quote part of the key, so they are not repeated.
  if (status === 401 || (status === 400 && BAD_KEY.test(body))) {
    return new AiFailure('stop', `The endpoint rejected the API key (${status}). Enter a valid key.`);
  }
  if (status === 402 && endpoint.provider === 'openrouter' && waitMs !== undefined) {
    return new AiFailure('retry', `The account is short of credit for now ${said}.`, waitMs);
  }
  if (status === 402 || SPENT.test(body) || (status < 500 && waitMs === undefined && SPENT_IN_WORDS.test(message))) {
    return new AiFailure('stop', `The account has no credit or quota left ${said}. Add credit or raise its limit.`);
  }
  if (status === 403) return forbidden(endpoint, errorReply, said);
  if (status === 413 || (status === 400 && OVERFLOW.test(body))) return tooLong();
  const option = rejectedOptionIn(errorReply);
  if (option) return new AiFailure(option, `The model does not take the request ${said}. Choose another model.`);
  if (status === 400 && LIMIT.test(body)) return tooLong();
  if (status === 404 || status === 405) {
    return new AiFailure('stop', `The endpoint has no such model or path ${said}. Check the model and the address.`);
  }
  if (status === 429) return new AiFailure('retry', `The endpoint's rate limit was reached ${said}.`, waitMs);
  if (status === 408 || status === 409 || status >= 500) {
    return new AiFailure('retry', `The endpoint is busy or down ${said}. Try again later.`, waitMs);
  }
  return new AiFailure('skip', `The endpoint rejected the request ${said}.`);
}

/** The failure that a reply reports, if any: by its status, or by an error inside a 200. */
export function httpFailure(endpoint: Endpoint, response: Response, body: unknown): AiFailure | undefined {
  if (response.type === 'opaqueredirect' || (response.status >= 300 && response.status < 400)) {
    return new AiFailure('stop', 'The endpoint redirects to another address. Enter that address instead.');
  }
  const error = errorSchema.safeParse(Array.isArray(body) ? body[0] : body).data?.error;
  if (response.ok && error === undefined) return undefined;
  const { message = '', code } = typeof error === 'string' ? { message: error, code: undefined } : (error ?? {});
  const text = JSON.stringify(body) ?? '';
  const waitMs = waitAskedFor(response.headers, text);
  const status = response.ok && typeof code === 'number' ? code : response.status;
  const failure = explain(endpoint, { status, message, body: text, waitMs });

  const advice = response.headers.get('x-should-retry');
  if (advice === 'true') return new AiFailure('retry', failure.message, waitMs);
  return advice === 'false' && failure.remedy === 'retry' ? new AiFailure('skip', failure.message) : failure;
}
