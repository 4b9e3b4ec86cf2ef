import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { firstOf } from '../support/web';

const scores = (rows) => rows.map(({ record_id, confidence, state, flags }) => [record_id, confidence, state, flags]);

test('another investor corroborates, contradicts or copies, and collecting again moves no score', async () => {
  const own = fictionalCompanies(8);
  const reworded = (company, more) => ({
    ...company,
    description: `We backed the team behind ${company.name} early.`,
    ...more,
  });
  const [confirmed, contradicted, copied] = own;
  const first = investorSite({ companies: own, companyPages: true });
  const second = investorSite({
    origin: 'https://harbour.example',
    name: 'Harbour Capital',
    companyPages: true,
    companies: [
      reworded(confirmed),
      reworded(contradicted, { ceo: 'Signe Holm' }),
      copied,
      ...fictionalCompanies(4, 50),
    ],
  });
  const { assay } = await openLab(firstOf(first.respond, second.respond));
  const collect = async (site) => (await assay.collect(site.portfolioUrl)).exportRows();

  const alone = await collect(first);
  expect(new Set(alone.map(({ state, method }) => `${state} ${method}`))).toEqual(
    new Set(['machine_verified harvested-internal']),
  );
  expect(scores(await collect(first))).toEqual(scores(alone));

  const theirs = await collect(second);
  const ours = await collect(first);
  for (const rows of [ours, theirs]) {
    const rowOf = ({ name }) => rows.find((row) => row.name === name);
    expect([confirmed, contradicted, copied].map((company) => [rowOf(company).state, rowOf(company).badge])).toEqual([
      ['multi_source_verified', 'green'],
      ['disputed', 'yellow'],
      ['machine_verified', 'green'],
    ]);
    expect(rowOf(confirmed).company_id).toBe(alone.find(({ name }) => name === confirmed.name).company_id);
  }
});

test('a complete collection marks an exit and a removal, and keeps every id', async () => {
  const site = investorSite({
    companies: fictionalCompanies(10).map((company) => ({ ...company, status: 'active' })),
    perPage: 6,
  });
  const { assay } = await openLab(site.respond);
  const before = await (await assay.collect(site.portfolioUrl)).exportRows();
  const [gone, exited] = site.companies;
  site.companies = site.companies.slice(1);
  exited.status = 'exited';

  const after = await (await assay.collect(site.portfolioUrl)).exportRows();
  const rowOf = ({ name }) => after.find((row) => row.name === name);
  expect(after.map((row) => row.record_id).sort()).toEqual(before.map((row) => row.record_id).sort());
  expect(after.filter((row) => row.removed_at)).toEqual([rowOf(gone)]);
  expect([rowOf(gone).state, rowOf(exited).status]).toEqual(['stale', 'exited']);
});
