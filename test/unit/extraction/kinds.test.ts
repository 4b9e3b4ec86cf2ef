import { expect, test } from 'vitest';
import { locate } from '../../../lib/companies/locate';
import { isOfKind } from '../../../lib/extraction/fields/kinds';

test.each([
  [
    'location',
    ['Lyon', 'Waukesha, WI', '8600 Silkeborg', 'Kleinwallstadt', 'UK & Ireland', 'Remote'],
    ['Fintech', 'Location', 'Series A', 'Mara Okonde', 'com', 'Stage: Seed', 'Exited'],
  ],
  [
    'industry',
    ['Food & Beverage', 'Mobile', 'Space', 'Quiet Luxury', 'AI; 3D printing'],
    [
      'Contact',
      'Sector',
      'Berlin',
      '_fileOrigin_uploaded',
      'www.kiln.ai/',
      'Early Growth',
      'Market of $80M',
      'AI; Team',
    ],
  ],
  ['stage', ['Series B', 'Pre-Seed & Seed', 'Common Stock'], ['Invested', 'Paris', 'Healthcare', 'Active']],
  ['founders', ['Mara Okonde; Pierre d’Arvo'], ['VP Marketing', 'Shares Why', 'New York', 'Digital Health']],
  [
    'description',
    ['Open-source billing for clinics', 'Solar Roofs Made Simple'],
    ['Mara Okonde & Tobias Ferrant', 'IPO: LON: KLN', 'by Granite', 'Read the story'],
  ],
  ['acquirer', ['Granite Corp', 'ams'], ['NYSE', 'Exited', 'N/A']],
  ['investmentYear', ['2019'], ['19', 'Seed']],
])('a value of %s is of its kind', (field, values, others) => {
  expect([...values, ...others].filter((value) => isOfKind(field, value))).toEqual(values);
});

test.each([
  ['Cambridge, MA', ['US'], ['North America']],
  ['Cambridge, UK', ['GB'], ['Europe']],
  ['Cambridge', [], []],
  ['Georgia', [], []],
  ['Atlanta, Georgia', ['US'], ['North America']],
  ['Malvern, PA', ['US'], ['North America']],
  ['Seattle, WA', ['US'], ['North America']],
  ['Tel Aviv, IL', ['IL'], ['Middle East']],
  ['Berlin, DE', ['DE'], ['Europe']],
  ['Boston, London', ['US', 'GB'], ['North America', 'Europe']],
  ['Linz, Österreich', ['AT'], ['Europe']],
  ['São Paulo', ['BR'], ['Latin America']],
  ['8600 Silkeborg', ['DK'], ['Europe']],
  ['Nordics', [], ['Europe']],
  ['Remote', [], []],
  ['Mobile', [], []],
])('%s lies in %j', (place, countries, regions) => {
  expect(locate(place)).toEqual({ countries, regions });
});
