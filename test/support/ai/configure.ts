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
export async function configureAi(assay: Assay, fields: Record<string, string> = {}): Promise<Screen> {
  await assay.allowHosts();
  const settings = await assay.openWorkbench('#/settings');
  for (const [label, value] of Object.entries({ Provider: 'openai', 'API key': KEY, Model: MODEL, ...fields })) {
    await fill(settings, label, value);
  }
  await settings.press('Save');
  await settings.waitForText('Collections now use AI');
  return settings;
}
