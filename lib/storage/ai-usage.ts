import type { AiUsage } from '../model/ai-settings';
import { aiDatabase } from './ai-database';

type Tally = AiUsage & { failuresInARow: number };

const UNUSED: Tally = { calls: 0, cached: 0, inputTokens: 0, outputTokens: 0, failuresInARow: 0 };

export async function aiUsageOf(runId: string): Promise<AiUsage> {
  const { calls, cached, inputTokens, outputTokens, stopped } = (await aiDatabase.usage.get(runId)) ?? UNUSED;
  return { calls, cached, inputTokens, outputTokens, stopped };
}

/** Changes a run's tally in one transaction, so that calls that end together all count. */
export function updateAiUsage(runId: string, change: (tally: Tally) => void): Promise<void> {
  return aiDatabase.transaction('rw', aiDatabase.usage, async () => {
    const tally = (await aiDatabase.usage.get(runId)) ?? { ...UNUSED, runId };
    change(tally);
    await aiDatabase.usage.put(tally);
  });
}
