import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { promptTokens } from '../../../lib/ai/prompts';
import { readPage } from '../../../lib/extraction/chain';
import { resolveReceipt } from '../../../lib/extraction/resolve-receipt';
import { FIELD_NAMES } from '../../../lib/model/fields';
import { parseHtml } from '../../../lib/page/html';
import { knowing, labelling, listsIn, templateOf } from '../../support/ai/models';
import { CODE_NAMED, codeNamedPortfolio, framed, portfolioWithTeam, SITE, TEAM } from '../../support/ai/pages';
import { fictionalCompanies } from '../../support/companies';
import { chainWith, methodsOf, namesOf, readLocally, signalsOf, valuesOf } from './read';

const companies = fictionalCompanies(30);
const names = companies.map(({ name }) => name);
const html = portfolioWithTeam(companies);

describe('with a right answer', () => {
  test('code carries every row, and agreement is recorded', async () => {
    const reading = await chainWith(knowing(companies)).read(html);
    expect(namesOf(reading)).toEqual(names);
    expect(methodsOf(reading)).toEqual(['ai-listing']);
    expect(reading.findings.map(valuesOf)).toEqual((await readLocally(html)).findings.map(valuesOf));
    expect(signalsOf(reading.findings[29])).toContain('tiers-agree');
    expect(reading.ai).toEqual({ outcome: 'answered', dropped: 0 });
    expect(reading.trace.find(({ tier }) => tier === 'ai').found).toBe(30);
  });

  test('a name column that the local tiers misread comes out right', async () => {
    const right = CODE_NAMED.map(({ name, location }) => ({ name, location }));
    expect(namesOf(await readLocally(codeNamedPortfolio()))).not.toContain(right[0].name);
    const reading = await chainWith(knowing(right)).read(codeNamedPortfolio());
    expect(reading.findings.map(valuesOf)).toMatchObject(right);
    expect(methodsOf(reading)).toEqual(['ai-listing']);
  });

  test('a column that the local tiers took for another field is not kept as both', async () => {
    const page = framed(
      'Portfolio',
      `<h1>Our portfolio</h1>${companies
        .map(
          (one) => `<div><a href="${one.website}">${one.name}</a><p class="year-invested">${one.foundedYear}</p></div>`,
        )
        .join('')}`,
    );
    expect(valuesOf((await readLocally(page)).findings[0]).investmentYear).toBe(companies[0].foundedYear);
    const model = knowing(companies.map(({ name, foundedYear }) => ({ name, foundedYear })));
    const values = valuesOf((await chainWith(model).read(page)).findings[0]);
    expect(values.foundedYear).toBe(companies[0].foundedYear);
    expect(values.investmentYear).toBeUndefined();
  });

  test('labelling the first of several tags loses none of the others', async () => {
    const tags = (index) => [index, index + 2].map((at) => `<span class="sector">${companies[at].industry}</span>`);
    const cards = companies
      .slice(0, 8)
      .map(({ name, website }, index) => `<li><a href="${website}">${name}</a>${tags(index).join(' ')}</li>`);
    const page = framed('Portfolio', `<h1>Our portfolio</h1><ul>${cards.join('')}</ul>`);
    const [first] = (await chainWith(knowing(companies)).read(page)).findings;
    expect([first.method, valuesOf(first).industry]).toEqual(['ai-listing', 'Robotics; Fintech']);
  });

  test('a plain list that the local tiers passed over is added', async () => {
    const earlier = fictionalCompanies(3, 40).map(({ name }) => ({ name }));
    const items = earlier.map(({ name }) => `<li>${name}</li>`).join('');
    const page = html.replace('</main>', `<section><h2>Flown the nest</h2><ol>${items}</ol></section></main>`);
    expect(namesOf(await readLocally(page))).toEqual(names);
    const reading = await chainWith(knowing([...companies, ...earlier])).read(page);
    expect(namesOf(reading)).toEqual([...names, ...earlier.map(({ name }) => name)]);
  });

  test('a doubtful list gives way to the one that the model chose', async () => {
    const [held, friends] = [fictionalCompanies(4, 40), fictionalCompanies(5, 60)];
    const logos = friends.map(({ name }) => `<li><img alt="${name}" src="/${name}.png"></li>`).join('');
    const page = framed(
      'Portfolio',
      `<h1>Portfolio</h1><h2>Where we buy our lunch</h2><ul>${logos}</ul>
      <h2>What we have a stake in</h2><ol>${held.map(({ name }) => `<li>${name}</li>`).join('')}</ol>`,
    );
    expect(namesOf(await readLocally(page))).toContain(friends[0].name);
    const reading = await chainWith(knowing(held.map(({ name }) => ({ name })))).read(page);
    expect(namesOf(reading)).toEqual(held.map(({ name }) => name));
  });

  test('600 companies cost what 60 do, in one call that fits a small context', async () => {
    const costOf = async (count) => {
      const many = fictionalCompanies(count);
      const chain = chainWith(knowing(many));
      const reading = await chain.read(portfolioWithTeam(many));
      expect([reading.findings.length, methodsOf(reading), chain.prompts.length]).toEqual([count, ['ai-listing'], 1]);
      return promptTokens(chain.prompts[0]);
    };
    const [small, large] = [await costOf(60), await costOf(600)];
    expect(large).toBeLessThanOrEqual(small * 1.5);
    expect(large).toBeLessThan(2048);
  });
});

describe('whatever the model says', () => {
  const everyList = (input) => listsIn(input).map(({ list }) => ({ list, columns: [] }));

  test.each([
    ['the team grid', ({ input }) => labelling({ name: TEAM }, input)],
    ['every list', ({ input }) => ({ lists: everyList(input) })],
    ['industries for names', ({ input }) => labelling({ name: companies.map((one) => one.industry) }, input)],
    ['no list', () => ({ lists: [] })],
    ['a list that is not there', () => ({ lists: [{ list: 'L99', columns: [{ column: 'c1', field: 'name' }] }] })],
    ['companies of its own', () => ({ companies: [{ name: 'Zorblax Holdings', node: 1, facts: [] }] })],
    ['garbage', () => 42],
  ])('%s: the sure companies stay, and only they', async (_name, model) => {
    expect(namesOf(await chainWith(model).read(html))).toEqual(names);
  });

  test('disagreement is recorded', async () => {
    const reading = await chainWith(({ input }) => labelling({ name: TEAM }, input)).read(html);
    expect(signalsOf(reading.findings[0])).toContain('tiers-differ');
    expect(reading.ai.outcome).toBe('failed');
  });

  test('names that only stand once on their cards are not given up for tags or sentences', async () => {
    const cards = companies.map((one) => `<li><h3>${one.name}</h3><b>${one.industry}</b><p>${one.location}</p></li>`);
    const page = framed('Portfolio', `<h1>Our portfolio</h1><ul>${cards.join('')}</ul>`);
    for (const field of ['industry', 'location']) {
      const model = ({ input }) => labelling({ name: companies.map((one) => one[field]) }, input);
      expect(namesOf(await chainWith(model).read(page))).toEqual(names);
    }
  });

  test('any labelling keeps the companies, and every value has a receipt in the page', async () => {
    const few = companies.slice(0, 8);
    const page = portfolioWithTeam(few);
    const document = parseHtml(page);
    const label = (prefix, max) => fc.integer({ min: 1, max }).map((number) => prefix + number);
    const field = fc.constantFrom('ignore', 'name', ...FIELD_NAMES.filter((name) => name !== 'listedUnder'));
    const columns = fc.array(fc.record({ column: label('c', 7), field }), { maxLength: 7 });
    const answers = fc.record({ lists: fc.array(fc.record({ list: label('L', 3), columns }), { maxLength: 3 }) });
    const holds = fc.asyncProperty(answers, async (answer) => {
      const reading = await chainWith(() => answer).read(page);
      expect(namesOf(reading)).toEqual(names.slice(0, 8));
      for (const { receipt } of reading.findings.flatMap(({ values }) => Object.values(values))) {
        expect(resolveReceipt(document, receipt)).toBeDefined();
      }
    });
    await fc.assert(holds, { seed: 5, numRuns: 150 });
  });

  test.each([
    ['a failure', () => ({ ok: false, cause: 'The model timed out.' }), 'The model timed out.'],
    ['a closed port', () => Promise.reject(new Error('closed')), 'The AI tier was interrupted.'],
  ])('after %s the local result stands, with the cause', async (_name, model, cause) => {
    const reading = await chainWith(model).read(html);
    expect(reading.findings).toEqual((await readLocally(html)).findings);
    expect(reading.ai).toEqual({ outcome: 'failed', cause, dropped: 0 });
  });

  test("a person's override outranks it", async () => {
    const { lists } = (await readPage(parseHtml(codeNamedPortfolio()), `${SITE}/portfolio`)).structure;
    const column = lists[0].columns.find(({ samples }) => samples[0].startsWith('Project'));
    const choice = [{ key: lists[0].key, columns: { [column.key]: 'name' } }];
    const chain = chainWith(knowing(CODE_NAMED.map(({ name }) => ({ name }))));
    const reading = await chain.read(codeNamedPortfolio(), '/portfolio', { choice });
    expect(namesOf(reading)).toEqual(CODE_NAMED.map(({ codeName }) => `Project ${codeName}`));
    expect(chain.prompts.map(({ instructions }) => templateOf(instructions))).toEqual(['listing']);
  });
});

describe('what is sent', () => {
  const inbox = '<title>Inbox</title><h1>Inbox</h1><p>Your statement is ready.</p>';

  test.each([
    ['with no endpoint', html, '/portfolio', { ai: undefined }, undefined],
    ["of a page that is not an investor's", inbox, '/mail', {}, undefined],
    ["of a company's own site", html, '/portfolio', { expect: 'company-site' }, undefined],
  ])('nothing %s', async (_name, page, path, request, outcome) => {
    const chain = chainWith(knowing(companies));
    expect((await chain.read(page, path, request)).ai?.outcome).toBe(outcome);
    expect(chain.prompts).toEqual([]);
  });
});
