import type { Endpoint } from '../model/ai-settings';
import type { ReadRequest } from '../model/reading';
import { sessionEndpoint } from '../platform/ai-endpoint';
import { consentedOrigins, savedEndpoint } from '../storage/ai-settings';
import { endpointAt } from './endpoint';

/** The command line's endpoint, or else the saved one. With neither, nothing is sent anywhere. */
export async function endpointInForce(): Promise<Endpoint | undefined> {
  const session = await sessionEndpoint();
  return session ? endpointAt(session) : savedEndpoint();
}

/** Which pages of this site may go to the model: a `ReadRequest`'s `ai`. */
export async function aiAccess(url: string): Promise<ReadRequest['ai']> {
  if (!(await endpointInForce())) return undefined;
  return (await consentedOrigins()).includes(new URL(url).origin) ? 'all-pages' : 'public-pages';
}
