import { expect, test } from 'vitest';
import { readPage } from '../../../lib/extraction/chain';
import { parseHtml } from '../../../lib/page/html';
import { compare } from '../../../scripts/evaluate/compare';
import { holdingsOfReading } from '../../../scripts/evaluate/records';
import { errorLines } from '../../../scripts/evaluate/report';
import { savedPages } from '../../../scripts/evaluate/saved-pages';

// A fixture's labels are whole, so a value that they lack is a fault too.
test.each(savedPages('test/fixtures'))('$id', async ({ bytes, labels }) => {
  const { reading } = await readPage(parseHtml(bytes.toString()), labels.url);
  const holdings = holdingsOfReading(reading);
  expect(errorLines(compare(holdings, labels))).toEqual([]);
  expect(holdings.map(({ values }) => values.name).sort()).toEqual(labels.companies.map(({ name }) => name).sort());
});
