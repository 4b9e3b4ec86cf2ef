import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countValues, filterRows } from '../../../lib/companies/filter';
import { regionOf } from '../../../lib/companies/locate';
import { leastSure } from '../../../lib/companies/row';
import { namesFirst, searchFirms } from '../../../lib/companies/search';
import { confidenceOf } from '../../../lib/exchange/company-sheet';
import { companiesOf, FIRMS, held } from './portfolios';

const context = { firms: FIRMS, holdersOf: (row) => row.investorIds, regionOf };
const GERMAN = { countries: ['DE'], regions: ['Europe'] };
const ROWS = companiesOf(
  held('larch', 'Quietwork', { status: 'exited', investmentYear: '2021', rounds: ['Seed'], sectors: ['Fintech'] }),
  held('tern', 'Quietwork', { status: 'active', investmentYear: '2016', rounds: ['Growth'], ...GERMAN }),
  held('larch', 'Ampfield', { status: 'active', investmentYear: '2022', sectors: ['Fintech'], ...GERMAN }),
  held('larch', 'Saltmarsh', {
    status: 'active',
    sectors: ['Fintech'],
    detailUrl: 'https://www.larch.example/p/salt/',
  }),
  held('wren', 'Tidewell', {
    investmentYear: '2023',
    countries: ['ES'],
    regions: ['Europe'],
    description: 'Like Ampfield',
  }),
);
const names = (rows) => rows.map(({ id }) => id);
const run = (filter) => filterRows(ROWS, filter, context);

describe('filtering companies', () => {
  it.each([
    ['facts from different firms', { sector: ['Fintech'], region: ['Europe'] }, ['Quietwork', 'Ampfield']],
    ['status and year of one holding', { status: ['active'], year: ['2020..'] }, ['Ampfield']],
    ['firm and round of one holding', { investor: ['tern.example'], round: ['Seed'] }, []],
    ['a closed range', { year: ['2016..2021'] }, ['Quietwork']],
    ['several holders', { holders: ['2..'] }, ['Quietwork']],
    ['two given holders', { investor: ['larch.example'], coInvestor: ['tern.example'] }, ['Quietwork']],
    ['unknown values too', { year: ['2023..'], unknown: ['year'] }, ['Saltmarsh', 'Tidewell']],
    ['a firm’s name', { search: 'tern' }, ['Quietwork']],
    ['two firms’ names', { search: 'larch tern' }, ['Quietwork']],
    ['a country’s name', { search: 'spain' }, ['Tidewell']],
    ['no country by its middle', { search: 'ai' }, []],
    ['a pasted address', { search: 'https://app.ampfield.example/about?utm_source=mail' }, ['Ampfield']],
    ['a mail address', { search: 'ida@ampfield.example' }, ['Ampfield']],
    ['an investor’s page about it', { search: 'https://larch.example/p/salt' }, ['Saltmarsh']],
    ['a firm’s address', { search: 'www.wren.example/portfolio' }, ['Tidewell']],
    ['no address that only ends alike', { search: 'https://vampfield.example/' }, []],
  ])('by %s', (_, filter, expected) => {
    expect(names(run(filter).rows)).toEqual(expected);
  });

  it('tells which holdings passed', () => {
    const { rows, holdingsOf } = run({ round: ['Growth'] });
    expect(names(rows.flatMap(holdingsOf))).toEqual(['Quietwork at tern']);
  });

  it('does not call a company active that its firm no longer lists', () => {
    const rows = companiesOf(held('larch', 'Gone', { status: 'active', removedAt: 1 }));
    expect(filterRows(rows, { status: ['active'] }, context)).toMatchObject({ rows: [], unknown: { status: 1 } });
  });

  it('does not call a country unknown that the region rules out', () => {
    const rows = companiesOf(
      held('larch', 'Near', { regions: ['Europe'] }),
      held('larch', 'Far', { regions: ['Asia'] }),
      held('larch', 'Anywhere'),
    );
    const found = filterRows(rows, { country: ['DE', 'US'], unknown: ['country'] }, context);
    expect(names(found.rows)).toEqual(['Near', 'Anywhere']);
    expect(found.unknown).toEqual({ country: 2 });
  });

  it('counts rows that lack two values as undecided, and under neither', () => {
    const { unknown, undecided } = run({ region: ['Europe'], year: ['2020..'], status: ['active'] });
    expect({ unknown, undecided }).toEqual({ unknown: { status: 1 }, undecided: 2 });
  });

  it('promises exactly the rows that including unknown values adds', () => {
    const choices = { status: ['active'], year: ['2020..'], sector: ['Fintech'] };
    const maybe = (...values) => fc.constantFrom(undefined, ...values);
    const facts = fc.record({
      status: maybe('active', 'exited'),
      investmentYear: maybe('2010', '2024'),
      sectors: maybe(['Fintech'], ['AI']),
    });
    const holding = fc.tuple(fc.constantFrom('larch', 'tern', 'wren'), fc.constantFrom(...'ABCDE'), facts);
    const keeps = fc.property(fc.array(holding), fc.subarray(Object.keys(choices)), (holdings, included) => {
      const rows = companiesOf(...holdings.map((each) => held(...each)));
      const shown = (unknown) => filterRows(rows, { ...choices, unknown }, context).rows.length;
      const { unknown, undecided } = filterRows(rows, { ...choices, unknown: included }, context);
      for (const name in choices)
        expect(unknown[name] ?? 0).toBe(shown([...included, name]) - shown(included.filter((other) => other !== name)));
      expect(undecided).toBe(shown(Object.keys(choices)) - shown(included));
    });
    fc.assert(keeps, { seed: 7, numRuns: 200 });
  });

  it('counts each choice under the other filters alone', () => {
    const counts = countValues(ROWS, { status: ['active'], round: ['Seed'] }, 'round', context);
    expect([...counts]).toEqual([['Growth', 1]]);
  });
});

it('finds firms by name or address, and puts companies of the sought name first', () => {
  expect(names(searchFirms(FIRMS, 'part'))).toEqual(['tern.example']);
  expect(names(searchFirms(FIRMS, 'https://www.larch.example/team'))).toEqual(['larch.example']);
  expect(names(namesFirst(run({ search: 'ampf' }).rows.reverse(), 'ampf'))).toEqual(['Ampfield', 'Tidewell']);
});

it('shows no company as green while one of its records is not', () => {
  const [company] = companiesOf(
    held('larch', 'A', { confidence: 81 }),
    held('tern', 'A', { badge: 'yellow', confidence: 90 }),
  );
  expect(leastSure(company).badge).toBe('yellow');
});

it('exports the confidence that the table shows', () => {
  const [company] = companiesOf(held('larch', 'A', { confidence: 95 }), held('tern', 'A', { confidence: 82 }));
  expect(confidenceOf(company)).toBe(82);
});

it('gives a company the exact place, and first the sector that most of its firms state', () => {
  const [company] = companiesOf(
    held('larch', 'A', { confidence: 95, location: 'Europe', regions: ['Europe'], sectors: ['AI', 'Fintech'] }),
    held('tern', 'A', { location: 'Berlin', ...GERMAN, sectors: ['Fintech'] }),
  );
  expect(company.values.location).toBe('Berlin');
  expect(company.comparable.sectors).toEqual(['Fintech', 'AI']);
});
