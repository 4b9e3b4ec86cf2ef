// @vitest-environment node

import { expect, it } from 'vitest';
import { crmCompanies, describeLeftOut } from '../../../lib/exchange/crm-companies';
import { crmSheet } from '../../../lib/exchange/crm-presets';
import { toCsv } from '../../../lib/exchange/sheet';
import { AT, holding, INVESTORS, rowsOf } from './holdings';

const BIRCH = { investorId: 'birch.example' };
const list = (...records) => crmCompanies(records, records);
const exported = (crm, ...records) => rowsOf(toCsv(crmSheet(crm, list(...records).withDomain, INVESTORS)));

const acme = [
  holding('Acme', { confidence: 60, values: { location: 'Bergen', ceo: 'Ada Lind', industry: 'Oil, gas; Robotics' } }),
  holding('Acme', { ...BIRCH, values: { location: 'Oslo' } }),
];

it('writes one row a company, with its investors joined and each value from its surest record', async () => {
  expect(await exported('hubspot', ...acme)).toMatchObject([
    {
      'Company name': 'Acme',
      'Company domain name': 'acme.example',
      Investors: 'Alder Ventures;Birch Capital, LLC',
      Location: 'Oslo',
      CEO: 'Ada Lind',
    },
  ]);
});

it('follows each CRM’s rules', async () => {
  const [[affinity], [hubspot], [attio], [salesforce]] = await Promise.all(
    ['affinity', 'hubspot', 'attio', 'salesforce'].map((crm) => exported(crm, ...acme)),
  );
  expect(affinity).toMatchObject({ 'Organization Name': 'Acme', Website: 'https://acme.example/' });
  expect(Object.values(affinity)).not.toContain('');
  expect(hubspot).not.toHaveProperty('Industry');
  expect(attio).toMatchObject({
    Domains: 'acme.example',
    Sectors: 'Oil gas,Robotics',
    'Assay last seen': '2026-03-14',
  });
  expect(salesforce).toMatchObject({ 'Account Name': 'Acme', Domain: 'acme.example', Industry: 'Oil, gas' });
});

it('leaves out what should not reach a CRM, and says how much', () => {
  const companies = list(
    holding('Acme', { values: { ceo: 'Ada Lind' } }),
    holding('Acme', { ...BIRCH, values: { ceo: 'Bo Ek' }, disputedFields: ['ceo'] }),
    holding('Gone', { removedAt: AT }),
    holding('Guess', { method: 'global-fallback-title' }),
    holding('Wrong', { rejected: true }),
    holding('Stealth', { values: { website: undefined }, domain: undefined }),
  );
  expect(companies.withDomain.map(({ values }) => [values.name, values.ceo])).toEqual([['Acme', undefined]]);
  expect(companies.setApart.map(({ values }) => values.name)).toEqual(['Stealth']);
  expect(describeLeftOut(companies)).toEqual([
    expect.stringMatching(/without a domain.*: 1/),
    expect.stringMatching(/no longer listed: 1/),
    expect.stringMatching(/page title only: 1/),
    expect.stringMatching(/contradict.*: 1/),
  ]);
});

it('tells exits from prospects, with round and year', async () => {
  const exit = { status: 'exited', stage: 'Seed', investmentYear: '2015', exitYear: '2021', acquirer: 'Globex' };
  const later = { status: 'exited', stage: 'Series B', investmentYear: '2018' };
  expect(
    await exported('hubspot', holding('Acme', { values: later }), holding('Acme', { ...BIRCH, values: exit })),
  ).toMatchObject([
    {
      'Portfolio status': 'exited',
      'Investment rounds': 'Seed;Series B',
      'First investment year': '2015',
      'Exit year': '2021',
      Acquirer: 'Globex',
    },
  ]);
});

it('does not give a filtered company the domain of a surer one', () => {
  const records = [holding('Acme Labs', { domain: 'acme.example', confidence: 50 }), holding('Acme')];
  expect(crmCompanies(records, [records[0]])).toMatchObject({
    withDomain: [],
    setApart: [{ id: 'Acme Labs' }],
  });
});

it('never gives two companies one domain, which a CRM would merge', () => {
  const { withDomain, setApart } = list(
    holding('Acme Labs', { domain: 'acme.example', confidence: 50 }),
    holding('Acme'),
  );
  expect(withDomain.map(({ id }) => id)).toEqual(['Acme']);
  expect(setApart).toMatchObject([{ id: 'Acme Labs', domain: undefined, values: { website: undefined } }]);
});
