import { afterEach, expect, test } from 'vitest';
import { liveElements } from '../../../lib/tab/cards';
import { scanPage } from '../../../lib/tab/scan';

const START = location.href;
const LIST = '<ul><li>Alder</li><li class="wide">Birch</li><li>Cedar</li></ul>';

afterEach(() => {
  history.replaceState(null, '', START);
  document.body.innerHTML = '';
});

/** What is found for the rows of `LIST` once the page shows `markup` at `address`: the text, or null outside the page. */
async function rowsAfter(markup: string, address = START) {
  document.body.innerHTML = LIST;
  const scan = await scanPage(START, {});
  history.replaceState(null, '', address);
  document.body.innerHTML = markup;
  const rows = scan.page.nodes.filter(({ tag }) => tag === 'li');
  return liveElements(scan, rows).map((row) => (row.isConnected ? row.textContent : null));
}

test('rows that were drawn anew are found by their place among their like', async () => {
  const markup = '<p>News</p><ul><li class="wide">Birch</li><li>Alder</li><li>Cedar</li></ul>';
  expect(await rowsAfter(markup, '?shown=3')).toEqual(['Alder', 'Birch', 'Cedar']);
});

test('rows have no successors in other markup, or under another route', async () => {
  expect(await rowsAfter('<ol><li>Alder</li></ol>')).toEqual([null, null, null]);
  expect(await rowsAfter(LIST, '/team')).toEqual([null, null, null]);
});
