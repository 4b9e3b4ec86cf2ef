import { defineContentScript } from 'wxt/utils/define-content-script';
import { readInWorker, reportToWorker, tabMessages } from '../lib/platform/tab-messages';
import { pressMenuItem, settle } from '../lib/tab/arrive';
import { PageReader } from '../lib/tab/page-reader';
import { highlightList, listsOnPage, showCompany } from '../lib/tab/pointing/highlight';
import { pickCompany } from '../lib/tab/pointing/pick';

export default defineContentScript({
  // Not in the manifest: it is injected on a click, and never before.
  registration: 'runtime',
  noScriptStartedPostMessage: true,
  main() {
    if (globalThis.assayListens) return;
    globalThis.assayListens = true;
    const reader = new PageReader({ report: reportToWorker, read: readInWorker });
    const { onMessage } = tabMessages;
    onMessage('readTab', ({ data }) => reader.read(data));
    onMessage('continueReading', ({ data }) => reader.continueReading(data));
    onMessage('isReading', ({ data }) => reader.isReading(data));
    onMessage('stopReading', ({ data }) => {
      if (reader.isReading(data)) reader.stop();
    });
    onMessage('pressMenuItem', ({ data }) => pressMenuItem(data));
    onMessage('settle', settle);
    onMessage('listsInTab', ({ data }) => listsOnPage(data));
    onMessage('highlightList', ({ data }) => highlightList(data));
    onMessage('showOnPage', ({ data }) => showCompany(data));
    onMessage('pickOnPage', () => {
      reader.stop();
      pickCompany((choice) => reportToWorker({ type: 'picked', url: location.href, choice }));
    });
  },
});
