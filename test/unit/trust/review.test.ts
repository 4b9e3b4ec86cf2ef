import { describe, expect, test } from 'vitest';
import { causeKey } from '../../../lib/model/question';
import { greenAudits } from '../../../lib/storage/history';
import { holdingsOf, reviewQueue } from '../../../lib/storage/holdings';
import { collect, command, company, FIRM, names, record, useFreshStorage } from '../../support/records';

useFreshStorage();

const numbered = (count, more, from = 0) =>
  Array.from({ length: count }, (_, index) => company(`Firm${from + index}x`, more));
const UNSURE = { industry: 'Oslo', chances: { industry: 0.51 } };
const asked = async () => (await reviewQueue()).map((each) => `${causeKey(each).trim()} ${each.rows.length}`);
const all = async (pick) => [...new Set((await holdingsOf(FIRM)).map(pick))];
const idsOf = ({ rows }) => rows.map(({ holding }) => holding.id);

async function answer(to, isWhole = true) {
  const [question] = await reviewQueue();
  const ids = idsOf(question).slice(0, isWhole ? undefined : 1);
  return command('assign', { ids, cause: causeKey(question), to, isWhole });
}

describe('the questions', () => {
  test('are one for each firm and cause, with the most rows first', async () => {
    await collect([
      ...numbered(8, { chances: { list: 0.3 } }),
      ...numbered(19, UNSURE, 10),
      ...numbered(2, { investmentYear: '1985' }, 30),
    ]);
    await collect(numbered(12, { doubts: { investmentYear: '2019' } }, 50), 'https://harbour.example/companies');
    expect(await asked()).toEqual([
      'unsure-value industry 19',
      'left-out investmentYear 12',
      'unsure-company 8',
      'year-too-early investmentYear 2',
    ]);
  });

  test('are none for missing links, and one for many tags', async () => {
    await collect(numbered(30, { website: undefined, industry: 'AI; Energy; Food; Health; Space' }));
    expect(await asked()).toEqual(['too-many-industries industry 30']);
    await answer('industry');
    expect([await asked(), await all(({ flags }) => flags.join())]).toEqual([[], ['incomplete']]);
  });

  test('leave out a slight doubt about one row, unless the row lies under the threshold', async () => {
    await collect([company('Brine', UNSURE), company('Kelp')]);
    expect(await asked()).toEqual([]);
    await command('saveSettings', { reviewThreshold: 100 });
    expect(await asked()).toEqual(['low-confidence 1', 'unsure-value industry 1']);
  });

  test('audit a few green records, and the log counts those found wrong', async () => {
    await collect(numbered(100, {}));
    expect(await asked()).toEqual(['audit 2']);
    const [right, wrong] = idsOf((await reviewQueue())[0]);
    await command('confirm', { ids: [right] });
    await command('edit', { ids: [wrong], field: 'name', value: 'Brine' });
    expect(await asked()).toEqual([]);
    expect(await greenAudits()).toEqual([{ investorId: FIRM, method: 'page-structure', reviewed: 2, wrong: 1 }]);
  });
});

describe('an answer about a column', () => {
  const shown = ({ values, badge }) => `${values.industry} ${values.location} ${badge}`;

  test.each([
    ['industry', 'Oslo undefined green'],
    ['location', 'undefined Oslo green'],
    [undefined, 'undefined undefined green'],
  ])('to put it in %s holds for all rows, for later ones too, and is undone as one', async (to, expected) => {
    await collect(numbered(12, UNSURE));
    const { decisionId } = await answer(to);
    expect([await all(shown), await asked()]).toEqual([[expected], []]);
    await collect(numbered(13, { ...UNSURE, stage: 'Seed' }));
    expect([await all(shown), await asked()]).toEqual([[expected], []]);
    await command('undo', { decisionId });
    expect([await all(shown), await asked()]).toEqual([['Oslo undefined yellow'], ['unsure-value industry 13']]);
  });

  test('fills a bare year in, with its receipt', async () => {
    await collect(numbered(6, { doubts: { investmentYear: '2019' } }));
    expect(await record('Firm0x')).toMatchObject({ badge: 'green', doubts: { investmentYear: { value: '2019' } } });
    await answer('foundedYear');
    const { values, sources, badge } = await record('Firm0x');
    expect([values.investmentYear, values.foundedYear, badge]).toEqual([undefined, '2019', 'green']);
    expect(sources.foundedYear).toMatchObject([{ by: 'page', receipt: { quote: '2019' } }]);
  });

  test('replaces no value of the other field, and hides no sure value that comes later', async () => {
    await collect(numbered(12, { ...UNSURE, location: 'Bergen' }));
    await answer('location');
    expect(await all(shown)).toEqual(['undefined Bergen green']);
    await collect(numbered(12, { industry: 'Energy', location: 'Bergen' }));
    expect(await all(shown)).toEqual(['Energy Bergen green']);
  });

  test('that was for one row, or was undone for one, does not spread', async () => {
    await collect(numbered(12, UNSURE));
    await answer(undefined, false);
    await collect(numbered(12, UNSURE));
    expect(await asked()).toEqual(['unsure-value industry 11']);
    const { decisionId, ids } = await answer(undefined);
    await command('undo', { decisionId, recordId: ids[0] });
    await collect(numbered(12, UNSURE));
    expect((await holdingsOf(FIRM)).filter(({ values }) => values.industry).map(({ id }) => id)).toEqual([ids[0]]);
  });

  test('clears a value that a person typed, and refuses to drop names or to answer twice', async () => {
    await collect(numbered(6, { chances: { name: 0.2 } }));
    await expect(answer(undefined)).rejects.toThrow('needs a name');
    const { ids } = await answer('name');
    await expect(command('assign', { ids, cause: 'unsure-value name', isWhole: true })).rejects.toThrow('settled');
    await command('edit', { ids, field: 'exitYear', value: '1066' });
    await answer(undefined);
    expect([await all(({ values }) => values.exitYear), await asked()]).toEqual([[undefined], []]);
  });
});

test('keeping a list vouches for its companies, not for their values or for later rows', async () => {
  const doubtful = { ...UNSURE, chances: { list: 0.1, industry: 0.51 } };
  await collect(numbered(12, doubtful));
  await command('confirmCompanies', { ids: idsOf((await reviewQueue())[0]) });
  await collect(numbered(14, doubtful));
  expect([await asked(), (await names()).length]).toEqual([['unsure-value industry 14', 'unsure-company 2'], 14]);
  await answer('industry');
  expect((await record('Firm0x')).badge).toBe('green');
});

test('a flag names its field and value', async () => {
  await collect([company('Brine', { exitYear: '1975' })]);
  const raised = (await record('Brine')).checks.find(({ flag }) => flag === 'year-too-early');
  expect(raised.sentence).toBe('The exit year, “1975”, lies before 1990.');
});
