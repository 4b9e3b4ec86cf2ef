import { browser } from 'wxt/browser';
import type { Intent } from '../model/orders';
import { askWorker } from './messages';

/**
 * Asks for host access, and has the worker carry out `intent` once it is granted (at once, if it already is).
 * Call it straight from a click, before any `await`. The prompt may close the popup, and then this never resolves.
 */
export async function askAccess(origins: string[], intent: Intent): Promise<boolean> {
  const [, granted] = await Promise.all([
    askWorker('intend', { origins, intent }),
    browser.permissions.request({ origins }),
  ]);
  return granted;
}

export function isGranted(origins: string[]): Promise<boolean> {
  return browser.permissions.contains({ origins });
}
