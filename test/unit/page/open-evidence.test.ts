import { describe, expect, test } from 'vitest';
import { resolveReceipt } from '../../../lib/extraction/resolve-receipt';
import { LIMITS } from '../../../lib/model/limits';
import { LIVE_TYPE } from '../../../lib/model/messages';
import { parseHtml } from '../../../lib/page/html';
import { LimitError } from '../../../lib/page/limits';
import { openEvidence } from '../../../lib/page/open-evidence';

const bytes = (...parts: (string | number[])[]) =>
  new Uint8Array(Buffer.concat(parts.map((part) => Buffer.from(part))));

test.each([
  ['Windows-1252 by header', bytes('<p>Caf', [0xe9]), 'text/html; charset="ISO-8859-1"', 'Café'],
  ['Shift_JIS by meta', bytes('<meta charset="shift_jis"><p>', [0x93, 0x8a, 0x8e, 0x91]), 'text/html', '投資'],
  ['UTF-16 by its mark', bytes([...Buffer.from('\ufeff<p>Øresund', 'utf16le')]), 'text/html; charset=utf-8', 'Øresund'],
  ['undeclared UTF-8', bytes('<p>Müller'), '', 'Müller'],
  ['a live snapshot, whatever its meta says', bytes('<meta charset="shift_jis"><p>投資'), LIVE_TYPE, '投資'],
])('%s gives the right characters', async (_, payload, contentType, text) => {
  expect((await openEvidence(payload, contentType)).querySelector('p')?.textContent).toBe(text);
});

test('a page or PDF past its limit is refused', async () => {
  await expect(openEvidence(new Uint8Array(LIMITS.pageBytes + 1), 'text/html')).rejects.toThrow(LimitError);
  await expect(openEvidence(new Uint8Array(LIMITS.pdfBytes + 1), 'application/pdf')).rejects.toThrow(
    'This PDF is larger than 25 MB.',
  );
});

describe('a receipt', () => {
  const document = parseHtml(`<html><head></head><body>
    <div><h3>Alder&shy;wick</h3><p>Series\n  A</p></div><img alt="Brightmoor logo">
    <script type="application/json">{"companies": [{"name": "Calloway"}, {"name": "Dunmere"}]}</script></body></html>`);
  const at = (selector: string) => [...document.querySelectorAll('*')].indexOf(document.querySelector(selector));

  test.each([
    ['div', { quote: 'Alderwick Series A' }],
    ['img', { attribute: 'alt', quote: 'Brightmoor' }],
    ['script', { pointer: '/0/companies/1/name', quote: 'Dunmere' }],
  ])('resolves to the %s that holds its quote', (selector, receipt) => {
    expect(resolveReceipt(document, { node: at(selector), ...receipt })).toBe(document.querySelector(selector));
  });

  test.each([
    { node: at('p'), quote: 'Alderwick' },
    { node: at('img'), attribute: 'title', quote: 'Brightmoor' },
    { node: at('script'), pointer: '/0/companies/0/name', quote: 'Dunmere' },
    { node: at('p'), quote: '' },
    { node: 99, quote: 'Alderwick' },
  ])('is void as %j', (receipt) => {
    expect(resolveReceipt(document, receipt)).toBeUndefined();
  });
});
