import { presetFor } from '../../../lib/ai/endpoint';
import type { Endpoint } from '../../../lib/model/ai-settings';
import type { Assay } from '../../../scripts/driver/assay';
import type { Screen } from '../../../scripts/driver/screen';
import type { Respond } from '../web';
import { KEY, MODEL, type Model, STAND_INS } from './providers';

export const AI_HOST = 'api.openai.com';

/** OpenAI's stand-in at OpenAI's address, which a test browser resolves to loopback like every other. */
export function openAi(model: Model): Respond {
  const standIn = STAND_INS.openai(model);
  return (url, visit) => (url.host === AI_HOST ? standIn(url, visit) : undefined);
}

/** Types into, or chooses from, the control with this label. */
export async function fill(screen: Screen, label: string, value: string): Promise<void> {
  await screen.page.locator(`::-p-xpath(//*[@id=//label[.="${label}"]/@for])`).fill(value);
}

/** Sets up the endpoint on the Settings screen, as a user does. */
export async function configureAi(assay: Assay): Promise<Screen> {
  await assay.allowHosts();
  const settings = await assay.openWorkbench('#/settings');
  for (const [label, value] of Object.entries({ Provider: 'openai', 'API key': KEY, Model: MODEL })) {
    await fill(settings, label, value);
  }
  await settings.press('Save');
  await settings.waitForText('Collections now use AI');
  return settings;
}

/** Leaves the profile as `configureAi` does, at a fraction of the cost. */
export async function storeEndpoint(assay: Assay, changes: Partial<Endpoint> = {}): Promise<void> {
  await assay.grantHosts([`https://${AI_HOST}/*`]);
  const endpoint = { ...presetFor('openai'), key: KEY, model: MODEL, ...changes };
  await (await assay.worker()).evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open('assay-ai');
    opening.onupgradeneeded = () => opening.result.createObjectStore('settings', { keyPath: 'id' });
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('settings', 'readwrite');
      transaction.objectStore('settings').put(${JSON.stringify({ id: 'endpoint', endpoint })});
      transaction.oncomplete = () => resolve();
      opening.result.close();
    };
  })`);
}
