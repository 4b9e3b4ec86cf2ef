// The answers are model-written: a model gave them to these fixtures' prompts, and saw neither labels nor code.
import { expect, test } from 'vitest';
import { parseHtml } from '../../../lib/page/html';
import { compare } from '../../../scripts/evaluate/compare';
import { holdingsOfReading } from '../../../scripts/evaluate/records';
import { readAndReplay } from '../../../scripts/evaluate/replay';
import { errorLines } from '../../../scripts/evaluate/report';
import { savedPages } from '../../../scripts/evaluate/saved-pages';
import cases from './model-written-answers.json';

test.each(cases)('$fixture is read right after the model has answered', async ({ fixture, spoil, answers }) => {
  const [{ bytes, labels }] = savedPages('test/fixtures', [fixture]);
  async function read(options) {
    const { reading } = await readAndReplay(parseHtml(bytes.toString()), labels.url, options);
    return { reading, errors: errorLines(compare(holdingsOfReading(reading), labels)) };
  }
  expect((await read({ spoil })).errors.length > 0).toBe(spoil !== undefined);
  const { reading, errors } = await read({ spoil, answers });
  expect([errors, reading.ai.outcome]).toEqual([[], 'answered']);
  expect(reading.findings.every(({ method }) => method.startsWith('ai-'))).toBe(true);
});
