import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkCompanies, sameCompanyOffers } from '../../../lib/companies/link';
import { allHoldings } from '../../../lib/storage/holdings';
import { heldCompanies } from '../../../lib/storage/linked-holdings';
import { collect, command, record, useFreshStorage } from '../../support/records';

useFreshStorage();

const FIRMS = ['alder.example', 'birch.example', 'cedar.example'];
const WAREHOUSES = 'Autonomous robots that pick and pack orders in warehouses';

/** Each firm lists one of these, under the name Quietwork unless it gives another. */
async function listed(...entries) {
  for (const [index, entry] of entries.entries())
    await collect([{ name: 'Quietwork', ...entry }], `https://${FIRMS[index]}/portfolio`);
}

const groups = async () => (await heldCompanies()).map(({ investorIds }) => investorIds.toSorted().join(' ')).sort();
const offered = async () => sameCompanyOffers(await heldCompanies()).size > 0;
const ids = async (...firms) => Promise.all(firms.map(async (firm) => (await record('Quietwork', FIRMS[firm])).id));

test.each([
  [
    'the domain',
    { website: 'https://qw.example/' },
    { name: 'The Quietwork Co', website: 'https://www.qw.example/en' },
  ],
  ['the description', { description: WAREHOUSES }, { name: 'Quietwork, Inc.', description: 'Warehouse robotics' }],
  ['the town', { location: 'Tallinn, Estonia' }, { location: 'Tallinn' }],
  ['a person', { ceo: 'Robert J. Voss' }, { founders: 'Ines Hale; Bob Voss' }],
  [
    'the domain under another suffix',
    { website: 'https://quietwork.example/' },
    { website: 'https://quietwork.test/' },
  ],
])('one name and %s link two records', async (_, one, other) => {
  await listed(one, other);
  expect(await groups()).toEqual(['alder.example birch.example']);
  expect(await offered()).toBe(false);
});

test.each([
  ['nothing else is known', { website: 'https://quietwork.example/' }, {}],
  ['only the country agrees', { location: 'United States' }, { location: 'USA' }],
  ['the people differ', { description: WAREHOUSES, ceo: 'Ines Hale' }, { description: WAREHOUSES, ceo: 'Tomas Reed' }],
  [
    'the countries differ',
    { description: WAREHOUSES, location: 'Israel' },
    { description: WAREHOUSES, location: 'Boston, MA' },
  ],
])('one name is only offered where %s', async (_, one, other) => {
  await listed(one, other);
  expect(await groups()).toHaveLength(2);
  expect(await offered()).toBe(true);
});

test('namesakes in different trades stay apart, even in one town or under one label', async () => {
  await listed(
    { description: WAREHOUSES, industry: 'Logistics', location: 'Berlin', website: 'https://quietwork.example/' },
    {
      description: 'Dental clinics for children',
      industry: 'Health',
      location: 'Berlin',
      website: 'https://quietwork.test/',
    },
  );
  expect(await groups()).toHaveLength(2);
});

test('a record that fits two namesakes joins neither', async () => {
  await listed(
    { website: 'https://getquietwork.example/', location: 'Berlin' },
    { website: 'https://quietworkhq.example/', location: 'Berlin' },
    { location: 'Berlin' },
  );
  expect(await groups()).toHaveLength(3);
});

test('a linked company pools its facts, and keeps the id of its website', async () => {
  await listed(
    { description: WAREHOUSES, ceo: 'Ines Hale' },
    { description: 'Warehouse robots', website: 'https://quietwork.example/' },
  );
  const { companyId } = await record('Quietwork', FIRMS[1]);
  expect(await heldCompanies()).toMatchObject([
    { id: companyId, domain: 'quietwork.example', values: { ceo: 'Ines Hale' } },
  ]);
});

test('"the same" outlasts a refresh with new values, and can be undone', async () => {
  await listed({}, {});
  const [one, other] = await ids(0, 1);
  const { decisionId } = await command('sameCompany', { ids: [one], otherIds: [other], same: true });
  await listed({ industry: 'Logistics' }, { industry: 'Health' });
  expect(await groups()).toEqual(['alder.example birch.example']);
  expect((await record('Quietwork', FIRMS[0])).reviewed).toBeUndefined();
  await command('undo', { decisionId });
  expect(await groups()).toHaveLength(2);
});

test('"not the same" ends an offer, parts records of one domain, and gives way to a later answer', async () => {
  const site = { website: 'https://quietwork.example/' };
  await listed(site, site, site);
  const sides = { ids: await ids(0, 1), otherIds: await ids(2) };
  await command('sameCompany', { ...sides, same: false });
  expect(await groups()).toEqual(['alder.example birch.example', 'cedar.example']);
  expect(await offered()).toBe(false);
  await command('sameCompany', { ...sides, same: true });
  expect(await groups()).toEqual([FIRMS.join(' ')]);
});

test('the order of the records does not bear on the links', async () => {
  await listed(
    { location: 'Berlin' },
    { location: 'Berlin', ceo: 'Ines Hale' },
    { location: 'Berlin', ceo: 'Tomas Reed' },
  );
  const all = await allHoldings();
  const idsIn = (records) => Object.fromEntries(linkCompanies(records).map(({ id, companyId }) => [id, companyId]));
  expect(new Set(Object.values(idsIn(all))).size).toBeGreaterThan(1);
  const orders = fc.shuffledSubarray(all, { minLength: all.length });
  fc.assert(
    fc.property(orders, (order) => void expect(idsIn(order)).toEqual(idsIn(all))),
    { seed: 16, numRuns: 12 },
  );
});
