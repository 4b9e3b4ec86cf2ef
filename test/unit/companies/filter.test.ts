import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { filterHoldings } from '../../../lib/companies/filter';
import { sortHoldings } from '../../../lib/companies/sort';

const holding = (values, rest = {}) => ({
  investorId: 'larch',
  badge: 'green',
  state: 'machine_verified',
  method: 'page-structure',
  confidence: 80,
  values,
  comparable: { sectors: [], countries: [], regions: [], rounds: [] },
  ...rest,
});
const names = (rows) => rows.map((row) => row.values.name);

const ROWS = [
  holding({ name: 'Zürichsee Labs', industry: 'Health; AI', status: 'active', ownership: '40%' }),
  holding({ name: 'ampfield', industry: 'Energy', ceo: 'Inès Varga', ownership: '5%' }, { badge: 'yellow' }),
  holding({ name: 'Éclair (C++)', status: 'exited' }, { method: 'fallback-markdown', badge: 'red', state: 'stale' }),
  holding({ name: 'みなと技研', detailUrl: 'https://larch.example/portfolio/minato' }, { investorId: 'tern' }),
];

describe('filtering holdings', () => {
  it.each([
    [{ search: 'zurich' }, ['Zürichsee Labs']],
    [{ search: 'ÉNERGY' }, ['ampfield']],
    [{ search: ' varga  ines ' }, ['ampfield']],
    [{ search: 'varga health' }, []],
    [{ search: '(c++)' }, ['Éclair (C++)']],
    [{ search: 'みなと' }, ['みなと技研']],
    [{ search: 'portfolio' }, []],
    [{ badge: ['yellow', 'red'] }, ['ampfield', 'Éclair (C++)']],
    [{ badge: ['yellow', 'red'], method: ['page-structure'] }, ['ampfield']],
    [{ state: ['stale'] }, ['Éclair (C++)']],
    [{ investor: ['tern'] }, ['みなと技研']],
    [{ industry: ['AI'] }, ['Zürichsee Labs']],
    [{ status: ['exited'] }, ['Éclair (C++)']],
    [{ missing: ['industry'] }, ['Éclair (C++)', 'みなと技研']],
    [{ search: '', badge: [], missing: [] }, names(ROWS)],
  ])('%j', (filter, expected) => {
    expect(names(filterHoldings(ROWS, filter))).toEqual(expected);
  });

  it('finds any text by itself', () => {
    const findsItself = fc.property(fc.string({ unit: 'grapheme' }), (typed) => {
      const name = typed.normalize('NFC');
      expect(filterHoldings([holding({ name })], { search: name })).toHaveLength(1);
    });
    fc.assert(findsItself, { seed: 7, numRuns: 300 });
  });
});

describe('sorting holdings', () => {
  it('orders names whatever their case or accents', () => {
    expect(names(sortHoldings(ROWS, { by: 'name' }))).toEqual([
      'ampfield',
      'Éclair (C++)',
      'Zürichsee Labs',
      'みなと技研',
    ]);
  });

  it('orders percentages by size, and keeps empty values last in both directions', () => {
    const ownership = (descending) =>
      sortHoldings(ROWS, { by: 'ownership', descending }).map((r) => r.values.ownership);
    expect(ownership(false)).toEqual(['5%', '40%', undefined, undefined]);
    expect(ownership(true)).toEqual(['40%', '5%', undefined, undefined]);
  });

  it('agrees with a stable comparison sort', () => {
    const agrees = fc.property(fc.array(fc.integer({ min: 0, max: 100 })), (scores) => {
      const rows = scores.map((confidence, index) => holding({ name: `${index}` }, { confidence }));
      const expected = rows.toSorted((a, b) => b.confidence - a.confidence);
      expect(sortHoldings(rows, { by: 'confidence', descending: true })).toEqual(expected);
    });
    fc.assert(agrees, { seed: 7 });
  });
});
