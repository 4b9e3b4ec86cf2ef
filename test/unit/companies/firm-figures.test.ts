import { expect, it } from 'vitest';
import { firmFigures } from '../../../lib/companies/firm-figures';
import { companiesOf, held } from './portfolios';

const COMPANIES = companiesOf(
  held('larch', 'Quietwork', { status: 'exited', investmentYear: '2019', exitYear: '2022' }),
  held('tern', 'Quietwork', { status: 'active', investmentYear: '2011', sectors: ['Fintech', 'AI'] }),
  held('larch', 'Ampfield', { status: 'active', investmentYear: '2021', sectors: ['Fintech'] }),
  held('tern', 'Ampfield'),
  held('wren', 'Ampfield'),
  held('larch', 'Saltmarsh', { status: 'exited' }),
  held('larch', 'Tidewell', { investmentYear: '2201' }),
  held('wren', 'Elsewhere', { investmentYear: '2020' }),
);
const figuresOf = (firm) => firmFigures(`${firm}.example`, COMPANIES, { thisYear: 2026, sizeOf: () => 1 });
const names = (deals) => deals.map(({ company }) => company.id);

it('takes status and years from the firm’s own records, and leaves out a year in the future', () => {
  const { years, deals, exits, ...figures } = figuresOf('larch');
  expect(figures).toMatchObject({ companies: 4, active: 1, exited: 2, shared: 2 });
  expect(years.counts.join(' ')).toBe('2019,1 2020,0 2021,1');
  expect(years.unknown).toBe(2);
  expect(names(deals)).toEqual(['Ampfield', 'Quietwork']);
  expect(names(exits)).toEqual(['Quietwork', 'Saltmarsh']);
});

it('takes sectors from any firm that states them', () => {
  expect(figuresOf('larch').sectors).toEqual({
    counts: [
      ['Fintech', 2],
      ['AI', 1],
    ],
    unknown: 2,
  });
});

it('ranks co-investors by shared companies', () => {
  const ranked = figuresOf('larch').coInvestors.map(({ investorId, shared }) => `${investorId} ${shared.length}`);
  expect(ranked).toEqual(['tern.example 2', 'wren.example 1']);
});

it('has nothing to chart for a firm with no companies', () => {
  expect(figuresOf('nobody')).toMatchObject({ companies: 0, years: { counts: [] }, coInvestors: [] });
});
