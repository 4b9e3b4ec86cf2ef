import { expect } from 'vitest';
import { PROFILE } from './dump';
import { PARTNERS } from './sites';

/** The rows of one of release 0.1's tables. */
export const releasedRows = (table: string, database = 'assay') =>
  JSON.parse(PROFILE)
    .find(({ name }) => name === database)
    .stores.find(({ name }) => name === table)
    .rows.map(([, row]) => row);

export const RELEASED = releasedRows('blocks').flatMap(({ holdings }) => JSON.parse(holdings));
const isJunk = ({ values, reviewed }) => !reviewed && PARTNERS.some(({ name }) => name === values.name);

/** Every company keeps its record, id and first sighting, and all that people decided holds. */
export function expectWhole(holdings): void {
  const identity = ({ id, investorId, firstSeenAt, rejected, removedAt }) =>
    JSON.stringify([id, investorId, firstSeenAt, rejected, removedAt]);
  const junk = new Set(RELEASED.filter(isJunk).map(({ id }) => id));
  const identities = (all) =>
    all
      .filter(({ id }) => !junk.has(id))
      .map(identity)
      .sort();
  expect(identities(holdings)).toEqual(identities(RELEASED));

  const named = (name) => holdings.filter(({ values }) => values.name === name);
  expect(named('Brindle Health')).toMatchObject([{ values: { stage: 'Series C', ceo: 'Tobias Ferrant' } }]);
  expect(named('Zephrin Systems')).toHaveLength(1);
  expect(named('Corvid Bank')).toMatchObject([{ values: { fund: 'Fund II' } }]);
  expect(named('Stealthy')).toMatchObject([{ values: { industry: 'Space' } }]);
  for (const name of ['Tessary', 'Hesper Freight', 'Foxcote'])
    expect(named(name), name).toMatchObject([{ state: 'human_reviewed' }]);
  for (const name of ['Halcyra', 'Aldgate Legal']) expect(named(name), name).toMatchObject([{ rejected: true }]);
  expect([...named('Wrenfield'), ...named('Norvane')], 'merged').toHaveLength(1);
  for (const name of ['Fernhop', 'Ibbotson']) expect(named(name), `${name} is split`).toHaveLength(2);
  expect(named('Jevington'), 'the chosen column').toHaveLength(1);
  expect(named('Galloway Grid'), 'the tab’s label').toMatchObject([{ values: { status: 'exited' } }]);
  expect(holdings.filter(({ flags }) => flags.includes('source-changed'))).toEqual([]);
}

/** The names of the sightings that another extractor read, less those that have to stay: a model's, and decided junk. */
export const unread = (storedRecords, extractor: string): string[] =>
  storedRecords
    .flatMap(({ sightings }) => sightings)
    .filter((sighting) => sighting.extractor !== extractor && !sighting.method.startsWith('ai-'))
    .map(({ mark }) => mark.name)
    .filter((name) => name !== 'Aldgate Legal' && name !== 'Corvid Bank')
    .sort();

/** The records that have half of a label as their stage, as release 0.1 read it. */
export const withLabelAsStage = (holdings) => holdings.filter(({ values }) => values.stage === 'Invested');

/** The partners that release 0.1 took for companies, and that nobody has decided on. */
export const partnersIn = (holdings): string[] =>
  holdings
    .filter(isJunk)
    .map(({ values }) => values.name)
    .sort();
