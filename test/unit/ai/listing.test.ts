import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { promptTokens } from '../../../lib/ai/prompts';
import { readPage } from '../../../lib/extraction/chain';
import { resolveReceipt } from '../../../lib/extraction/resolve-receipt';
import { FIELD_NAMES } from '../../../lib/model/fields';
import { parseHtml } from '../../../lib/page/html';
import { holdingsOfReading } from '../../../scripts/evaluate/records';
import { columnOf, knowing, labelling, listing, listsIn, rowOf, rule, templateOf } from '../../support/ai/models';
import { CODE_NAMED, codeNamedPortfolio, framed, portfolioWithTeam, SITE, TEAM } from '../../support/ai/pages';
import { fictionalCompanies } from '../../support/companies';
import { chainWith, methodsOf, namesOf, readLocally, setAsideOf, signalsOf, valuesOf } from './read';

const companies = fictionalCompanies(30);
const names = companies.map(({ name }) => name);
const few = companies.slice(0, 8);
const html = portfolioWithTeam(companies);
const pageOf = (card, some = few) =>
  framed(
    'Portfolio',
    `<h1>Our portfolio</h1><ul>${some.map((one, index) => `<li>${card(one, index)}</li>`).join('')}</ul>`,
  );
const linked = ({ name, website }) => `<h3><a href="${website}">${name}</a></h3>`;
const fieldOf = ({ findings }, field) => findings.map(({ values }) => values[field]?.value);
/** A model that gives this answer to the first question, and finds no outlier wrong. */
const answering = (answer) =>
  chainWith(({ instructions, input }) => (templateOf(instructions) === 'listing' ? answer(input) : { fixes: [] }));
const ruling = (rules, drop = (_input) => []) =>
  answering((input) => listing({ lists: [{ list: 'L1', rules: rules(input), drop: drop(input) }] }));

describe('a right answer', () => {
  test('that changes nothing keeps every value, and agrees only with the rows that it was shown', async () => {
    const many = fictionalCompanies(200);
    const chain = ruling(() => []);
    const reading = await chain.read(portfolioWithTeam(many));
    expect(reading.findings.map(valuesOf)).toEqual((await readLocally(portfolioWithTeam(many))).findings.map(valuesOf));
    expect(methodsOf(reading)).toEqual(['ai-listing']);
    const shown = chain.prompts.map(({ input }) => input).join();
    const agreed = reading.findings.map((finding) => signalsOf(finding).includes('tiers-agree'));
    expect(agreed).toEqual(many.map(({ name }) => shown.includes(`"${name}"`)));
    expect(new Set(agreed).size).toBe(2);
  });

  test('mends the name column', async () => {
    const right = CODE_NAMED.map(({ name, location }) => ({ name, location }));
    expect(namesOf(await readLocally(codeNamedPortfolio()))).not.toContain(right[0].name);
    const reading = await chainWith(knowing(right)).read(codeNamedPortfolio());
    expect(reading.findings.map(valuesOf)).toMatchObject(right);
    expect([reading.ai.corrected.length, reading.ai.setAside]).toEqual([6, []]);
  });

  test('moves a column to another field, and the rows stay green', async () => {
    const page = pageOf((one) => `${linked(one)}<p class="year-invested">${one.foundedYear}</p>`);
    expect(fieldOf(await readLocally(page), 'investmentYear')[0]).toBe(few[0].foundedYear);
    const reading = await chainWith(knowing(few.map(({ name, foundedYear }) => ({ name, foundedYear })))).read(page);
    expect(fieldOf(reading, 'foundedYear')).toEqual(few.map(({ foundedYear }) => foundedYear));
    expect(fieldOf(reading, 'investmentYear').filter(Boolean)).toEqual([]);
    expect(new Set(holdingsOfReading(reading).map(({ badge }) => badge))).toEqual(new Set(['green']));
  });

  test('parts a cell that holds three fields', async () => {
    const line = ({ name, industry, ceo }) => `${name} ~ ${industry} ~> ${ceo}`;
    const chain = ruling((input) => {
      const column = columnOf(input, ...few.map(line));
      return [
        rule('name', column, 'before', '~'),
        rule('industry', column, 'between', '~', '~>'),
        rule('ceo', column, 'after', '~>'),
      ];
    });
    const reading = await chain.read(pageOf((one) => `<a href="${one.website}">${line(one)}</a>`));
    expect(reading.findings.map(valuesOf)).toMatchObject(
      few.map(({ name, industry, ceo, website }) => ({ name, industry, ceo, website })),
    );
  });

  test('sorts tags, empties a field, and takes a stake and a mark that no word table knows', async () => {
    const card = (one, index) =>
      `${linked(one)}<p class="sector">${index % 2 ? 'Robotics, Spotlight' : 'Fintech'}</p><p class="location">${one.location}</p>
      <p class="x">${index % 2 ? 'Cornerstone' : 'Toehold'}</p>${index < 2 ? '<p class="y">Fledged</p>' : ''}`;
    const chain = ruling((input) => [
      rule('industry', columnOf(input, 'Fintech'), 'without', 'Spotlight'),
      rule('location', undefined, 'nothing'),
      rule('ownership', columnOf(input, 'Toehold')),
      rule('status', columnOf(input, 'Fledged'), 'exited', 'Fledged'),
    ]);
    const rows = (await chain.read(pageOf(card))).findings.map(valuesOf).slice(1, 3);
    expect(rows.map(({ industry, location, ownership, status }) => [industry, location, ownership, status])).toEqual([
      ['Robotics', undefined, 'Cornerstone', 'exited'],
      ['Fintech', undefined, 'Toehold', undefined],
    ]);
  });

  test('sets rows aside by a filter or one by one, unless the user has brought them back', async () => {
    const page = pageOf((one, index) => `${linked(one)}<p>${index < 2 ? 'A friend of the firm' : one.description}</p>`);
    const chain = answering((input) =>
      listing({
        lists: [
          {
            list: 'L1',
            rules: [],
            drop: [{ column: columnOf(input, 'A friend of the firm'), test: 'has', texts: ['friend'] }],
          },
        ],
        fixes: [{ row: rowOf(input, names[7]), field: 'drop', text: '' }],
      }),
    );
    const reading = await chain.read(page);
    expect([namesOf(reading), setAsideOf(reading)]).toEqual([names.slice(2, 7), [names[0], names[1], names[7]]]);
    expect(holdingsOfReading(reading).map(({ values }) => values.name)).toEqual(namesOf(reading));
    expect(namesOf(await chain.read(page, '/portfolio', { keepRows: true })).sort()).toEqual(names.slice(0, 8).sort());
  });

  test('takes another list than the local tiers', async () => {
    const [held, friends] = [fictionalCompanies(4, 40), fictionalCompanies(5, 60)];
    const logos = friends.map(({ name }) => `<li><img alt="${name}" src="/${name}.png"></li>`).join('');
    const page = framed(
      'Portfolio',
      `<h1>Portfolio</h1><h2>Where we buy our lunch</h2><ul>${logos}</ul>
      <h2>What we have a stake in</h2><ol>${held.map(({ name }) => `<li>${name}</li>`).join('')}</ol>`,
    );
    const reading = await chainWith(knowing(held.map(({ name }) => ({ name })))).read(page);
    expect([namesOf(reading), setAsideOf(reading)]).toEqual(
      [held, friends].map((some) => some.map(({ name }) => name)),
    );
  });

  test('spells out names from file names in the second call, for at most 20 rows', async () => {
    const many = fictionalCompanies(90);
    const file = ({ name }) => `${name.toLowerCase().replaceAll(' ', '')}works.png`;
    const chain = chainWith(({ instructions, input }) => {
      if (templateOf(instructions) === 'listing') return listing();
      const shown = many.filter((one) => input.includes(`"${file(one)}"`));
      return {
        fixes: shown.map((one) => ({ row: rowOf(input, file(one)), field: 'name', text: `${one.name} Works` })),
      };
    });
    const reading = await chain.read(pageOf((one) => `<img src="/logos/${file(one)}">`, many));
    expect([reading.findings.length, namesOf(reading).filter((name) => name.endsWith(' Works')).length]).toEqual([
      90, 20,
    ]);
    expect(chain.prompts).toHaveLength(2);
  });
});

describe('calls', () => {
  const big = portfolioWithTeam(fictionalCompanies(600));

  test('600 companies take at most two, and a small model gets a shorter sample', async () => {
    const right = knowing(companies);
    const answered = [];
    const small = chainWith((prompt) => {
      if (promptTokens(prompt) > 3400) return { ok: false, cause: 'Too long.', tooLong: true };
      answered.push(prompt);
      return right(prompt);
    });
    const wide = (one) =>
      `${linked(one)}${[1, 2, 3, 4, 5, 6].map((at) => `<p class="p${at}">${one.description} ${at}</p>`).join('')}`;
    const reading = await small.read(pageOf(wide, fictionalCompanies(120)));
    expect([reading.findings.length, reading.ai.cause, answered.length <= 2]).toEqual([120, undefined, true]);
    expect(small.prompts.length).toBeGreaterThan(answered.length);

    const chain = chainWith(right);
    expect((await chain.read(big)).findings).toHaveLength(600);
    expect(chain.prompts.length).toBeLessThanOrEqual(2);
  });

  test('rules serve later pages and loads, until the layout changes', async () => {
    const card = (tag) => (one) => `<h3>Project ${one.ceo.split(' ')[1]}ia</h3><${tag}>${one.name}</${tag}>`;
    const chain = chainWith(knowing(companies.map(({ name }) => ({ name }))));
    await chain.read(pageOf(card('p')));
    const asked = chain.prompts.length;
    expect(namesOf(await chain.read(pageOf(card('p'), companies.slice(3, 12))))).toEqual(names.slice(3, 12));
    const next = await chain.read(pageOf(card('p'), companies.slice(12, 20)), '/portfolio?page=2', {
      expect: 'listing',
    });
    expect([namesOf(next), chain.prompts.length]).toEqual([names.slice(12, 20), asked]);
    expect(namesOf(await chain.read(pageOf(card('h5'))))).toEqual(names.slice(0, 8));
    expect(chain.prompts.length).toBeGreaterThan(asked);
  });
});

describe('whatever the model says', () => {
  const fixing = (field, text) => (input) => listing({ fixes: [{ row: rowOf(input, names[0]), field, text }] });

  test.each([
    ['the team grid', (input) => labelling({ name: TEAM }, input)],
    ['every list', (input) => listing({ lists: listsIn(input).map(({ list }) => ({ list, rules: [], drop: [] })) })],
    ['industries for names', (input) => labelling({ name: companies.map((one) => one.industry) }, input)],
    [
      'industries for places',
      (input) => labelling({ name: names, location: companies.map((one) => one.industry) }, input),
    ],
    [
      'an exit for every name',
      (input) =>
        listing({
          lists: [{ list: 'L1', rules: [rule('status', columnOf(input, ...names), 'exited', ...names)], drop: [] }],
        }),
    ],
    ['nothing', () => listing()],
    ['a list that is not there', () => listing({ lists: [{ list: 'L99', rules: [rule('name', 'c1')], drop: [] }] })],
    ['a name of its own', fixing('name', 'Zorblax Holdings')],
    ["another row's CEO", fixing('ceo', companies[1].ceo)],
    ['garbage', () => 42],
  ])('%s changes no value', async (_name, answer) => {
    const reading = await answering(answer).read(html);
    expect(reading.findings.map(valuesOf)).toEqual((await readLocally(html)).findings.map(valuesOf));
  });

  test('a rejected page is set aside whole, also when its rules are used again', async () => {
    const chain = answering(() => listing({ page: 'other' }));
    for (const reading of [await chain.read(html), await chain.read(html)])
      expect([reading.findings, setAsideOf(reading)]).toEqual([[], names]);
    expect(chain.prompts).toHaveLength(1);
  });

  test('any answer erases no company, and every value has a receipt in the page', async () => {
    const page = portfolioWithTeam(few);
    const document = parseHtml(page);
    const label = (prefix, max) => fc.integer({ min: 0, max }).map((number) => prefix + number);
    const field = fc.constantFrom('name', ...FIELD_NAMES);
    const text = fc.oneof(
      fc.constantFrom('', ' ', ':', '(', 'exited', 'Zorblax', 'Fintech', ...names.slice(0, 3)),
      fc.string(),
    );
    const texts = fc.array(text, { maxLength: 2 });
    const take = fc.constantFrom(
      'whole',
      'before',
      'after',
      'between',
      'among',
      'without',
      'exited',
      'active',
      'nothing',
    );
    const rules = fc.array(fc.record({ field, columns: fc.array(label('c', 7), { maxLength: 2 }), take, texts }), {
      maxLength: 5,
    });
    const drop = fc.array(fc.record({ column: label('c', 7), test: fc.constantFrom('has', 'lacks'), texts }), {
      maxLength: 1,
    });
    const answers = fc.record({
      lists: fc.array(fc.record({ list: label('L', 2), rules, drop }), { maxLength: 2 }),
      rejected: fc.array(label('L', 3), { maxLength: 1 }),
      fixes: fc.array(
        fc.record({ row: fc.integer({ min: -1, max: 9 }), field: fc.oneof(field, fc.constant('drop')), text }),
        { maxLength: 3 },
      ),
    });
    const holds = fc.asyncProperty(answers, async (answer) => {
      const reading = await answering(() => listing(answer)).read(page);
      expect(reading.ai.cause).not.toBe('The AI tier was interrupted.');
      const accountedFor = [
        ...namesOf(reading),
        ...setAsideOf(reading),
        ...reading.ai.corrected.map(({ name }) => name),
      ];
      expect(accountedFor).toEqual(expect.arrayContaining(names.slice(0, 8)));
      expect(JSON.stringify(reading.findings)).not.toContain('Zorblax');
      for (const { receipt } of reading.findings.flatMap(({ values }) => Object.values(values)))
        expect(resolveReceipt(document, receipt)).toBeDefined();
    });
    await fc.assert(holds, { seed: 5, numRuns: 100 });
  });

  test.each([
    ['a failure', () => ({ ok: false, cause: 'The model timed out.' }), 'The model timed out.'],
    ['answers that are cut off', () => ({ ok: false, cause: 'Cut off.', tooLong: true }), 'Cut off.'],
    ['a closed port', () => Promise.reject(new Error('closed')), 'The AI tier was interrupted.'],
  ])('after %s the local result stands, with the cause', async (_name, model, cause) => {
    const reading = await chainWith(model).read(html);
    expect(reading.findings).toEqual((await readLocally(html)).findings);
    expect(reading.ai).toMatchObject({ outcome: 'failed', cause });
  });

  test("a person's override outranks it", async () => {
    const { lists } = (await readPage(parseHtml(codeNamedPortfolio()), `${SITE}/portfolio`)).structure;
    const column = lists[0].columns.find(({ samples }) => samples[0].startsWith('Project'));
    const choice = [{ key: lists[0].key, columns: { [column.key]: 'name' } }];
    for (const model of [knowing(CODE_NAMED.map(({ name }) => ({ name }))), () => listing({ page: 'other' })]) {
      const reading = await chainWith(model).read(codeNamedPortfolio(), '/portfolio', { choice });
      expect(namesOf(reading)).toEqual(CODE_NAMED.map(({ codeName }) => `Project ${codeName}`));
    }
  });
});

describe('what is sent', () => {
  const inbox = '<title>Inbox</title><h1>Inbox</h1><p>Your statement is ready.</p>';

  test.each([
    ['with no endpoint', html, '/portfolio', { ai: undefined }],
    ["of a page that is not an investor's", inbox, '/mail', {}],
    ["of a company's own site", html, '/portfolio', { expect: 'company-site' }],
  ])('nothing %s', async (_name, page, path, request) => {
    const chain = chainWith(knowing(companies));
    expect([(await chain.read(page, path, request)).ai, chain.prompts]).toEqual([undefined, []]);
  });

  test('any page that the user asks about, without its query', async () => {
    const page = `<title>Things</title><ul>${few.map((one) => `<li>${linked(one)}</li>`).join('')}</ul><p>Our web design clients.</p>`;
    expect((await readLocally(page, '/things')).kind).toBe('other');
    const chain = chainWith(knowing(few.map(({ name }) => ({ name }))));
    const reading = await chain.read(page, '/things?token=hush', { askAi: true });
    expect([reading.kind, namesOf(reading)]).toEqual(['listing', names.slice(0, 8)]);
    expect(chain.prompts[0].input).not.toContain('hush');
  });
});
