import { type Endpoint, endpointSchema } from '../model/ai-settings';
import { aiDatabase } from './ai-database';

const { settings, consents } = aiDatabase;

export async function savedEndpoint(): Promise<Endpoint | undefined> {
  return (await settings.get('endpoint'))?.endpoint;
}

/** Saves the endpoint, or with none switches AI off and forgets the key. Consent does not pass to another address. */
export function saveEndpoint(endpoint: Endpoint | undefined): Promise<void> {
  return aiDatabase.transaction('rw', settings, consents, async () => {
    if ((await savedEndpoint())?.address !== endpoint?.address) await consents.clear();
    if (endpoint) await settings.put({ id: 'endpoint', endpoint: endpointSchema.parse(endpoint) });
    else await settings.clear();
  });
}

/** Records that the user agreed to send this site's signed-in pages to the endpoint. */
export async function allowSignedIn(url: string): Promise<void> {
  await consents.put({ origin: new URL(url).origin });
}

export function withdrawConsent(origin: string): Promise<void> {
  return consents.delete(origin);
}

export function consentedOrigins(): Promise<string[]> {
  return consents.toCollection().primaryKeys();
}
