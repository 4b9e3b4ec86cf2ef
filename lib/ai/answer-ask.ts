import type { AskAnswer, AskRequest } from '../model/ai-ask';
import { endpointInForce } from './access';
import { answerAt } from './run-answers';

/** The worker's side of `Ask`. It never throws: whatever goes wrong, the local result stands. */
export async function answerAsk(runId: string, request: AskRequest): Promise<AskAnswer> {
  const endpoint = await endpointInForce().catch(() => undefined);
  return endpoint ? answerAt(endpoint, runId, request) : { ok: false, cause: 'AI was switched off.' };
}
