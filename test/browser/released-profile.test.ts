import { expect, test, vi } from 'vitest';
import { unpack } from '../../lib/storage/packs';
import { codeVersions } from '../../scripts/package/code-versions';
import { loadProfile, PROFILE, releasedFile } from '../released/dump';
import { expectWhole, unread, withLabelAsStage } from '../released/expected';
import { releasedSites } from '../released/sites';
import { Desk, eventually } from '../support/desk';
import { openLab } from '../support/open-lab';

/** Locks the worker out of the database once it has read a firm again, until `release` is set. Gives how many it has read. */
const HOLD_AFTER_ONE_FIRM = `new Promise(function watch(resolve) {
  indexedDB.open('assay').onsuccess = ({ target: { result: database } }) => {
    if (database.objectStoreNames.contains('versions')) {
      const store = database.transaction('versions', 'readwrite').objectStore('versions');
      const hold = () => { if (!window.release) store.count().onsuccess = hold; };
      store.getAll().onsuccess = ({ target }) => {
        const read = target.result.filter(({ extractor }) => extractor).length;
        if (read === 0) return watch(resolve);
        hold();
        resolve(read);
      };
    } else watch(resolve);
    database.close();
  };
})`;

test('a profile of release 0.1 is read again through a killed worker, and the next collection finds no change', async () => {
  const lab = await openLab(releasedSites({ pdf: releasedFile('portfolio.pdf') }));
  const desk = new Desk(lab);
  const tab = await desk.tab();
  await lab.assay.grantHosts();
  // A worker that is still starting may make the database anew just as it is replaced.
  await vi.waitFor(() => tab.evaluate(loadProfile, PROFILE), { timeout: 60_000 });
  const held = tab.evaluate(HOLD_AFTER_ONE_FIRM);
  await lab.assay.killWorker();
  await tab.evaluate(`chrome.runtime.sendMessage('wake up').catch(() => {}), undefined`);
  expect(await held).toBe(1);
  await lab.assay.killWorker();
  await tab.evaluate('window.release = true');

  // Only the alarm starts the worker again.
  const { extractor } = codeVersions();
  await eventually(async () => (await desk.rows('versions')).filter((row) => row.extractor === extractor).length === 7);
  expect(unread(unpack(await desk.rows('packs')), extractor)).toEqual([]);
  const reread = await desk.records();
  expectWhole(reread);
  expect(withLabelAsStage(reread)).toEqual([]);
  expect(await desk.rows('changes')).toEqual([]);
  expect(lab.web.requests, 'neither a site nor the configured model is asked').toEqual([]);

  await tab.evaluate(`new Promise((resolve) => { indexedDB.deleteDatabase('assay-ai').onsuccess = resolve; })`);
  const firms = ['marlowe', 'wexcombe', 'selborne'].map((name) => `https://${name}.example/portfolio`);
  await desk.collectFirms([...firms, 'https://tidewater.example/portfolio.pdf'], { refresh: true });
  await lab.assay.collect('https://thornbury.example/portfolio');
  const collected = await desk.records();
  const values = (holdings) => Object.fromEntries(holdings.map(({ id, values }) => [id, values]));
  expect(values(collected)).toEqual(values(reread));
  expect(await desk.rows('changes')).toEqual([]);
  expectWhole(collected);
});
