import type { AskAnswer, AskRequest } from '../model/ai';
import type { Endpoint } from '../model/ai-settings';
import type { ReadRequest } from '../model/reading';
import { sessionEndpoint } from '../platform/ai-endpoint';
import { consentedOrigins, savedEndpoint } from '../storage/ai';
import { endpointAt } from './endpoint';
import { answerAt } from './run-answers';

/** The command line's endpoint, or else the saved one. With neither, nothing is sent anywhere. */
async function endpointInForce(): Promise<Endpoint | undefined> {
  const session = await sessionEndpoint();
  return session ? endpointAt(session) : savedEndpoint();
}

/** Which pages of this site may go to the model: a `ReadRequest`'s `ai`. */
export async function aiAccess(url: string, isAgreed = false): Promise<ReadRequest['ai']> {
  if (!(await endpointInForce())) return undefined;
  return isAgreed || (await consentedOrigins()).includes(new URL(url).origin) ? 'all-pages' : 'public-pages';
}

/** The worker's side of `Ask`. It never throws: whatever goes wrong, the local result stands. */
export async function answerAsk(runId: string, request: AskRequest): Promise<AskAnswer> {
  const endpoint = await endpointInForce().catch(() => undefined);
  return endpoint ? answerAt(endpoint, runId, request) : { ok: false, cause: 'AI was switched off.' };
}
