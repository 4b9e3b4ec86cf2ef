import { chai, expect } from 'vitest';
import { readPage } from '../../../lib/extraction/chain';
import { resolveReceipt } from '../../../lib/extraction/resolve-receipt';

chai.config.truncateThreshold = 0;
export const FIRM = 'https://www.larkspur.example';

const company = (name, slug, about, industry, place, year, person) => {
  const host = `${slug.replace(/-/g, '')}.com`;
  return {
    name,
    slug,
    about,
    industry,
    place,
    year,
    person,
    host,
    site: `https://${host}/`,
    page: `${FIRM}/portfolio/${slug}`,
  };
};

export const COMPANIES = [
  company(
    'Aldermoor Robotics',
    'aldermoor-robotics',
    'Picking robots for small warehouses.',
    'Robotics',
    'Berlin, Germany',
    '2019',
    'Mara Okonde',
  ),
  company(
    'Brightkiln',
    'brightkiln',
    'Stores solar power as heat for factories.',
    'Climate',
    'Austin, TX',
    '2021',
    'Tobias Ferrant',
  ),
  company(
    'Corvane Health',
    'corvane-health',
    'Remote care clinics for rural towns.',
    'Healthcare',
    'London, UK',
    '2017',
    'Ines Halloran',
  ),
  company(
    'Dunlin Pay',
    'dunlin-pay',
    'Settles cross-border invoices in a day.',
    'Fintech',
    'Toronto, Canada',
    '2020',
    'Kwame Tanabe',
  ),
  company(
    'Eskerline',
    'eskerline',
    'Plans delivery routes for regional grocers.',
    'Logistics',
    'Lisbon, Portugal',
    '2018',
    'Yuki Voskuil',
  ),
  company(
    'Fennec Labs',
    'fennec-labs',
    'Finds leaked credentials before thieves do.',
    'Cybersecurity',
    'Boston, MA',
    '2022',
    'Anders Novik',
  ),
];
export const NAMES = COMPANIES.map(({ name }) => name);
export const PARTNERS = ['Priya Castel', 'Mateo Brandvik', 'Leila Szalay', 'Oskar Adeyo'];

export const each = (card, companies = COMPANIES) => companies.map(card).join('\n');

/** A page of the fictional firm, with its menu and footer around `main`. */
export const site = (main, { title = 'Portfolio', head = '' } = {}) => `<!doctype html>
  <html><head><title>${title} | Larkspur Ventures</title>${head}</head><body>
  <header><a href="/"><img src="/larkspur-logo.svg" alt="Larkspur Ventures"></a>
    <nav><ul><li><a href="/about">About</a></li><li><a href="/portfolio">Portfolio</a></li>
    <li><a href="/team">Team</a></li><li><a href="/news">News</a></li></ul></nav></header>
  <main>${main}</main>
  <footer><a href="https://www.linkedin.com/company/larkspur">LinkedIn</a> <a href="/privacy">Privacy</a>
    <p>© 2026 Larkspur Ventures, 4 Quay Street, Dublin</p></footer></body></html>`;

/** Runs the chain, checks that every value's receipt resolves, and gives the plain values as `rows`. */
export async function read(html, path = '/portfolio', request = {}) {
  const document = new DOMParser().parseFromString(html, 'text/html');
  const { reading, structure } = await readPage(document, new URL(path, FIRM).href, request);
  const rows = reading.findings.map(({ values }) =>
    Object.fromEntries(
      Object.entries(values).map(([field, { value, receipt }]) => {
        expect(resolveReceipt(document, receipt), `the receipt of ${field} "${value}"`).toBeDefined();
        return [field, value];
      }),
    ),
  );
  return {
    reading,
    structure,
    rows,
    names: rows.map((row) => row.name),
    column: (field) => rows.map((row) => row[field]),
  };
}
