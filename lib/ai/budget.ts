import type { Endpoint, Provider } from '../model/ai-settings';
import { aiUsageOf } from '../storage/ai';
import { AiFailure, Overflow, tooLong } from './failure';

/** These start with a small context, and Ollama cuts a longer prompt without a word. */
const SMALL_CONTEXT: Provider[] = ['ollama', 'lm-studio', 'built-in'];
const SMALL_CONTEXT_TOKENS = 4096;
/** What a prompt has to leave of a small context. */
const SHORT_ANSWER_TOKENS = 600;
/** Room for a reasoning model to think before it answers. */
const HOSTED_OUTPUT_TOKENS = 8000;
/** With less room than this, an answer would only be cut off. */
const LEAST_OUTPUT_TOKENS = 300;

interface Reservation {
  runId: string;
  tokens: number;
  settled: Promise<unknown>;
}

/** The most that the calls under way can still cost. */
const reservations = new Set<Reservation>();

/** The compatible endpoints' models that a prompt or its allowance has overflowed. */
const overflowed = new Set<string>();

const hasSmallContext = ({ provider, address, model }: Endpoint): boolean =>
  SMALL_CONTEXT.includes(provider) || overflowed.has(`${address} ${model}`);

/** Throws where the prompt leaves a small context no room for an answer, so that a shorter one is sent in its place. */
export function outputAllowance(endpoint: Endpoint, inputTokens: number): number {
  if (!hasSmallContext(endpoint)) return HOSTED_OUTPUT_TOKENS;
  if (inputTokens + SHORT_ANSWER_TOKENS > SMALL_CONTEXT_TOKENS) throw tooLong();
  // Ollama does not refuse an allowance beyond its context, and some of its models think whatever they are told.
  return endpoint.provider === 'ollama' ? HOSTED_OUTPUT_TOKENS : SMALL_CONTEXT_TOKENS - inputTokens;
}

/** Some servers refuse a call whose prompt and allowance exceed the context, so it is made again as for a small one. */
export function retryOnOverflow<T>(endpoint: Endpoint, call: () => Promise<T>): Promise<T> {
  const mayBeSmall = endpoint.provider === 'compatible' && !hasSmallContext(endpoint);
  return call().catch((error: unknown) => {
    if (!mayBeSmall || !(error instanceof Overflow)) throw error;
    overflowed.add(`${endpoint.address} ${endpoint.model}`);
    return call();
  });
}

/**
 * Makes a call that cannot take the run past its cap, whatever the calls beside it turn out to cost.
 * Where that depends on them, it waits for them. Throws if the run has stopped or has too little left.
 */
export async function withinCap<T>(
  runId: string,
  endpoint: Endpoint,
  inputTokens: number,
  call: (maxOutputTokens: number) => Promise<T>,
): Promise<T> {
  const wanted = outputAllowance(endpoint, inputTokens);
  for (;;) {
    const before = [...reservations];
    const usage = await aiUsageOf(runId);
    if (usage.stopped) throw new AiFailure('stop', usage.stopped);
    // A call that ended during that read may be missing from both the usage and the reservations.
    const others = [...new Set([...before, ...reservations])].filter((other) => other.runId === runId);
    const reserved = others.reduce((sum, { tokens }) => sum + tokens, 0);
    const room = endpoint.tokenCap - usage.inputTokens - usage.outputTokens - reserved - inputTokens;
    // A run's first call goes alone, so that a bad key or an empty account costs one request.
    if ((room < wanted || usage.inputTokens === 0) && others.length > 0) {
      await Promise.race(others.map(({ settled }) => settled));
      continue;
    }
    if (room < LEAST_OUTPUT_TOKENS) {
      const cap = endpoint.tokenCap.toLocaleString('en');
      throw new AiFailure('stop', `This run reached its cap of ${cap} tokens. Raise the cap in Settings.`);
    }
    const allowed = Math.min(wanted, room);
    const result = call(allowed);
    const release = (): boolean => reservations.delete(reservation);
    const reservation: Reservation = { runId, tokens: inputTokens + allowed, settled: result.then(release, release) };
    reservations.add(reservation);
    return result;
  }
}
