import type { Endpoint, Provider } from '../model/ai-settings';
import { aiUsageOf } from '../storage/ai';
import { AiFailure } from './failure';

/** These may be small models, and some servers refuse a call whose prompt and allowance exceed the window. */
const SMALL_WINDOW: Provider[] = ['ollama', 'lm-studio', 'compatible', 'built-in'];
const SMALL_WINDOW_TOKENS = 4096;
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

export function outputAllowance({ provider }: Endpoint, inputTokens: number): number {
  if (!SMALL_WINDOW.includes(provider)) return HOSTED_OUTPUT_TOKENS;
  return Math.max(LEAST_OUTPUT_TOKENS, SMALL_WINDOW_TOKENS - inputTokens);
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
    // A call that ended during that read may be missing from both the tally and the reservations.
    const others = [...new Set([...before, ...reservations])].filter((other) => other.runId === runId);
    const reserved = others.reduce((sum, { tokens }) => sum + tokens, 0);
    const room = endpoint.tokenCap - usage.inputTokens - usage.outputTokens - reserved - inputTokens;
    if (room < wanted && others.length > 0) {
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
