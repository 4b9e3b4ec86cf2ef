import type { Options } from './options';
import { type Session, useEndpointOfEnvironment, withBrowser } from './session';

export const hasDisplay = (): boolean =>
  process.platform === 'darwin' ||
  process.platform === 'win32' ||
  Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Opens a browser with Assay at `url`, and returns when the user has closed it. */
export function browse(url: string, { profile, browserArgs }: Options, { terminal, signal }: Session): Promise<void> {
  const allSites = Boolean(process.env.ASSAY_AI_URL);
  return withBrowser({ profile, headed: true, args: browserArgs, allSites }, async (assay, extension) => {
    const closed = new Promise((resolve) => {
      assay.browser.once('disconnected', resolve);
      signal.addEventListener('abort', resolve);
    });
    await useEndpointOfEnvironment(extension, terminal);
    await extension.leave();
    if (!(await assay.pinToToolbar()))
      terminal.warn('Assay could not be pinned. Its button is in the extensions menu.');
    await (await assay.visit(url)).bringToFront();
    terminal.say(`Assay is installed in the browser that has just opened, at ${url}
Click its toolbar button to collect the fictional firm there, or go to a real firm's site.
Your records are kept in ${profile}. Close the browser or press Ctrl-C to finish.`);
    if (!signal.aborted) await closed;
  });
}
