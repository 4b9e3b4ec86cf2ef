import { browser } from 'wxt/browser';
import * as z from 'zod/mini';

const schema = z.object({ address: z.string(), model: z.string(), key: z.string() });

/**
 * The OpenAI-compatible endpoint that the command line set for this browser session.
 * Session storage is memory that content scripts cannot read, so its key never reaches a page or the profile.
 */
export async function sessionEndpoint(): Promise<z.infer<typeof schema> | undefined> {
  const { aiEndpoint } = await browser.storage.session.get('aiEndpoint');
  return schema.safeParse(aiEndpoint).data;
}

/** Firefox asks separately before page content may leave the browser. */
const DISCLOSURE = import.meta.env.FIREFOX ? { data_collection: ['websiteContent'] } : {};

/** Asks for access to the endpoint's host alone. Call it straight from a click, before any `await`. */
export function askEndpointAccess(address: string): Promise<boolean> {
  const { protocol, hostname } = new URL(address);
  return browser.permissions.request({ origins: [`${protocol}//${hostname}/*`], ...DISCLOSURE });
}

/** Whether page content may leave the browser. Only Firefox has a consent for that, which can be withdrawn at any time. */
export async function mayShareContent(): Promise<boolean> {
  return !import.meta.env.FIREFOX || browser.permissions.contains({ origins: [], ...DISCLOSURE });
}
