import { Assay, type AssayOptions } from '../driver/assay';
import { Failure } from '../driver/failure';
import { Extension } from './extension';
import type { Terminal } from './terminal';

/** What every part of one command shares. */
export interface Session {
  terminal: Terminal;
  /** Aborted by Ctrl-C. */
  signal: AbortSignal;
}

/** Hands the endpoint in the environment, if there is one, to the extension. */
export async function useEndpointOfEnvironment(extension: Extension, terminal: Terminal): Promise<void> {
  const { ASSAY_AI_URL: address, ASSAY_AI_MODEL: model = '', ASSAY_AI_KEY: key = '' } = process.env;
  if (address) await extension.useEndpoint({ address, model, key });
  else if (model || key) terminal.warn('ASSAY_AI_URL is not set, so ASSAY_AI_MODEL and ASSAY_AI_KEY are not used.');
}

/** Runs `work` in a browser with Assay, and closes it in good order whatever happens. */
export async function withBrowser<T>(
  { allSites, ...options }: AssayOptions & { allSites?: boolean },
  work: (assay: Assay, extension: Extension) => Promise<T>,
): Promise<T> {
  const assay = await Assay.start(options);
  try {
    if (allSites) await assay.grantAllSites();
    return await work(assay, await Extension.reach(assay));
  } catch (cause) {
    if (assay.browser.connected) throw cause;
    throw new Failure('The browser ended unexpectedly. What it had collected is kept in the profile.', { cause });
  } finally {
    await assay.close();
  }
}
