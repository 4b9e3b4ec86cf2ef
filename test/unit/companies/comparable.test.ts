import { expect, test } from 'vitest';
import { comparableOf } from '../../../lib/companies/comparable';

test.each([
  ['FinTech & InsurTech', ['Fintech']],
  ['Healthcare Services', ['Healthcare']],
  ['Health data', ['Healthcare']],
  ['Life Sciences; Medical Devices', ['Healthcare', 'Biotech']],
  ['Business & Financial Services', ['Fintech', 'Business services']],
  ['SaaS / Cloud services', ['Enterprise software', 'Developer tools and infrastructure']],
  ['Consumer finance', ['Fintech']],
  ['Services', ['Business services']],
  ['Energy & Infrastructure', ['Climate and energy']],
  ['Künstliche Intelligenz', ['AI']],
  ['ヘルスケア', ['Healthcare']],
  ['Defense & Security', ['Aerospace and defence']],
  ['Cyber Security & Defence', ['Cybersecurity', 'Aerospace and defence']],
  ['Streaming Analytics', ['Developer tools and infrastructure']],
  ['Physical Security', []],
  ['Technology', []],
])('the industry "%s" is %j', (industry, sectors) => {
  const found = comparableOf({ industry });
  expect(found.sectors).toEqual(sectors);
  expect(found.sectorBasis).toBe(sectors.length > 0 ? 'stated' : undefined);
});

test('"Infrastructure" is software unless the description speaks of public works', () => {
  const sectorsOf = (description) => comparableOf({ industry: 'Infrastructure', description }).sectors;
  expect(sectorsOf('A queue for background jobs.')).toEqual(['Developer tools and infrastructure']);
  expect(sectorsOf('Operates toll roads and two airports.')).not.toContain('Developer tools and infrastructure');
});

test('a sector is inferred only where no industry gives one, and only from a telling description', () => {
  const description = 'Online banking, payments and loans for freelancers';
  expect(comparableOf({ description })).toMatchObject({ sectors: ['Fintech'], sectorBasis: 'inferred' });
  expect(comparableOf({ description, industry: 'Education' })).toMatchObject({ sectors: ['Education'] });
  expect(comparableOf({ description: 'A better way forward, for everyone' }).sectors).toEqual([]);
  expect(comparableOf({ description: 'constructor valueOf toString' }).sectors).toEqual([]);
});

test.each([
  ['Pre-Seed', ['Pre-seed']],
  ['Pre-Seed & Seed', ['Pre-seed', 'Seed']],
  ['Pre-Series A', ['Seed']],
  ['Pre Series A1', ['Seed']],
  ['Bridge to Series A', ['Seed']],
  ['Pre-Series C', ['Series B']],
  ['Série A', ['Series A']],
  ['B-2', ['Series B']],
  ['Series E', ['Series C+']],
  ['Series B, Seed, Series A', ['Seed']],
  ['Early stage (Seed)', ['Seed']],
  ['Early Growth', ['Growth']],
  ['Growth Buyout', ['Buyout']],
  ['Buyout, PIPE', ['Buyout']],
  ['Secondary', ['Other']],
  ['Flagship', []],
])('the stage "%s" is %j', (stage, rounds) => {
  expect(comparableOf({ stage }).rounds).toEqual(rounds);
});

test('a place gives its country and region, a region itself, and an ambiguous town nothing', () => {
  expect(comparableOf({ location: 'München' })).toMatchObject({ countries: ['DE'], regions: ['Europe'] });
  expect(comparableOf({ location: 'Nordics' })).toMatchObject({ countries: [], regions: ['Europe'] });
  expect(comparableOf({ location: 'Cambridge' })).toMatchObject({ countries: [], regions: [] });
});

test.each([
  ['London / New York', ['GB', 'US']],
  ['Vienna, New York', ['AT', 'US']],
  ['Paris & Washington', ['FR', 'US']],
  ['Syracuse, New York', ['US']],
  ['Seattle, Washington', ['US']],
  ['Hesse', ['DE']],
  ['Catalonia', ['ES']],
  ['Paris, Texas', ['US']],
  ['London, Ontario', ['CA']],
])('the place "%s" is in %j', (location, countries) => {
  expect(comparableOf({ location }).countries).toEqual(countries);
});
