import { describe, expect, test } from 'vitest';
import { resolveReceipt } from '../../../lib/extraction/resolve-receipt';
import { parseHtml } from '../../../lib/page/html';
import { factsIn, knowing } from '../../support/ai/models';
import { companyPage, factsOf, PLANTED } from '../../support/ai/pages';
import { fictionalCompanies } from '../../support/companies';
import { chainWith, readLocally, setAsideOf, signalsOf, valuesOf } from './read';

const companies = fictionalCompanies(12);
const [company, other] = companies;
const pathOf = ({ slug }) => `/portfolio/${slug}`;
const read = (chain, one, html = companyPage(one)) =>
  chain.read(html, pathOf(one), { expect: 'company', companyName: one.name });
const answer = (facts, more = {}) => ({ page: 'company', facts, wrong: [], ...more });
const saying = (...facts) => chainWith(() => answer(facts.map(([field, value]) => ({ field, value, line: 0 }))));

test('facts that the local tiers miss come with receipts', async () => {
  const html = companyPage(company);
  expect(valuesOf((await readLocally(html, pathOf(company))).findings[0]).ceo).toBeUndefined();
  const [finding] = (await read(chainWith(knowing([factsOf(company)])), company)).findings;
  expect(finding.method).toBe('ai-detail');
  expect(valuesOf(finding)).toMatchObject(factsOf(company));
  expect(signalsOf(finding)).toContain('tiers-agree');
  for (const { receipt } of Object.values(finding.values))
    expect(resolveReceipt(parseHtml(html), receipt)).toBeDefined();
});

test('values that are not on the page, or not of their kind, are dropped and counted', async () => {
  const chain = saying(
    ['name', company.name],
    ['ceo', 'Nobody Inparticular'],
    ['foundedYear', '1987'],
    ['ownership', company.location],
    ['website', 'https://elsewhere.example/'],
    ['acquirer', 'Zorblax Holdings'],
    ['status', 'exited'],
  );
  const html = companyPage(company, PLANTED);
  const reading = await read(chain, company, html);
  expect(valuesOf(reading.findings[0])).toEqual(valuesOf((await readLocally(html, pathOf(company))).findings[0]));
  expect(reading.ai.dropped).toBe(6);
});

test('an answer about another company on the page is not used', async () => {
  const html = companyPage(company, `Its first customer was ${other.name}, run by ${other.ceo}.`);
  const reading = await read(saying(['name', other.name], ['ceo', other.ceo]), company, html);
  expect(valuesOf(reading.findings[0]).name).toBe(company.name);
  expect(valuesOf(reading.findings[0]).ceo).not.toBe(other.ceo);
  expect(reading.ai.cause).toMatch(/another company/);
});

test('a status in other words counts where the cited line states it', async () => {
  const story = 'The company was acquired by Harrowgate Systems.';
  const model = ({ input }) => answer([{ ...factsIn(input, { status: story })[0], value: 'exited' }]);
  const reading = await read(chainWith(model), company, companyPage(company, story));
  expect([valuesOf(reading.findings[0]).status, reading.ai.dropped]).toEqual(['exited', 0]);
});

test('several people share one receipt', async () => {
  const html = companyPage(company, 'It began when <b>Ada Penhallow</b> met <b>Ivo Stranden</b> on a ferry.');
  const chain = saying(['name', company.name], ['founders', 'Ada Penhallow'], ['founders', 'Ivo Stranden']);
  const { founders } = (await read(chain, company, html)).findings[0].values;
  expect([founders.value, founders.receipt.quote]).toEqual([
    'Ada Penhallow; Ivo Stranden',
    'Ada Penhallow met Ivo Stranden',
  ]);
});

test('a grounded value wins over the local one, and a wrong one is emptied', async () => {
  const html = companyPage(company, `${company.name} was founded in 2009, and again in 2015.`);
  expect(valuesOf((await readLocally(html, pathOf(company))).findings[0])).toMatchObject({
    foundedYear: '2009',
    industry: company.industry,
  });
  const chain = chainWith(() =>
    answer([{ field: 'foundedYear', value: '2015', line: 0 }], { wrong: ['industry', 'name'] }),
  );
  const { findings, ai } = await read(chain, company, html);
  expect(valuesOf(findings[0])).toMatchObject({ name: company.name, foundedYear: '2015', website: company.website });
  expect([findings[0].values.industry, signalsOf(findings[0]).includes('tiers-agree'), ai.corrected.length]).toEqual([
    undefined,
    false,
    1,
  ]);
});

test("a page that the model takes for no company's is set aside", async () => {
  const reading = await read(
    chainWith(() => answer([], { page: 'other' })),
    company,
  );
  expect([reading.findings, setAsideOf(reading)]).toEqual([[], [company.name]]);
});

describe("once two pages have shown a firm's template", () => {
  async function taught(story = (_one) => '') {
    const chain = chainWith(knowing(companies.map(factsOf)));
    for (const one of companies.slice(0, 2)) await read(chain, one, companyPage(one, story(one)));
    return chain;
  }

  test('later pages are read without a call', async () => {
    const chain = await taught();
    for (const one of companies.slice(2)) {
      const [finding] = (await read(chain, one)).findings;
      expect([finding.method, valuesOf(finding)]).toMatchObject(['ai-detail', factsOf(one)]);
    }
    expect(chain.prompts).toHaveLength(2);
  });

  test('a model that quotes only part of a description still teaches the template', async () => {
    const terse = companies.map((one) => ({ ...factsOf(one), description: one.description.split(' for ')[0] }));
    const chain = chainWith(knowing(terse));
    for (const one of companies.slice(0, 5)) await read(chain, one);
    expect(chain.prompts).toHaveLength(2);
  });

  test('a missing row shifts no value', async () => {
    const [chain, one] = [await taught(), companies[5]];
    const html = companyPage(one).replace(/<dt>At the helm.*?<\/dd>/, '');
    const values = valuesOf((await read(chain, one, html)).findings[0]);
    expect([values.ceo, values.location, chain.prompts.length]).toEqual([undefined, one.location, 2]);
  });

  test('a page with a label that is new goes to the model', async () => {
    const [chain, one] = [await taught(), companies[5]];
    await read(chain, one, companyPage(one).replace('At the helm', 'Our partner'));
    expect(chain.prompts).toHaveLength(3);
  });

  test('prose goes to the model only where it may state a field that is empty', async () => {
    const praise = ({ name }) => `${name} has customers on four continents and a dog in every one of its offices.`;
    const chain = await taught(praise);
    await read(chain, companies[5], companyPage(companies[5], praise(companies[5])));
    expect(chain.prompts).toHaveLength(2);
    const story = 'After a long summer of talks we took a majority stake and a seat on the board.';
    await read(chain, companies[6], companyPage(companies[6], story));
    expect(chain.prompts).toHaveLength(3);
  });
});
