import { defineContentScript } from 'wxt/utils/define-content-script';
import { captureOf, takeLook } from '../lib/live/look';
import { LimitError } from '../lib/model/limits';
import { tabMessages } from '../lib/platform/tab-messages';

export default defineContentScript({
  registration: 'runtime',
  noScriptStartedPostMessage: true,
  main() {
    if (globalThis.assayListens) return;
    globalThis.assayListens = true;
    tabMessages.onMessage('readTab', async ({ data }) => {
      try {
        return { kind: 'page', capture: captureOf(await takeLook(data)), more: false } as const;
      } catch (error) {
        const cause = error instanceof LimitError ? error.message : `This page could not be read: ${error}`;
        return { kind: 'failed', cause } as const;
      }
    });
  },
});
