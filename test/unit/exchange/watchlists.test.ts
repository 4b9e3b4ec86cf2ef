// @vitest-environment node

import { expect, it } from 'vitest';
import { watchlistFinder } from '../../../lib/companies/watch';
import { restoreBackup } from '../../../lib/exchange/backup/restore-backup';
import { writeBackup } from '../../../lib/exchange/backup/write-backup';
import { readCompanyList } from '../../../lib/exchange/lists/company-list';
import { openWatchlist, watchlistOf } from '../../../lib/exchange/lists/watchlist';
import { newsWriter, sentenceOf } from '../../../lib/exchange/news';
import { companiesAt } from '../../../lib/storage/companies-at';
import { db } from '../../../lib/storage/database';
import { allHoldings } from '../../../lib/storage/holdings';
import { unseenSummary } from '../../../lib/storage/unseen-changes';
import { allWatchlists } from '../../../lib/storage/watchlists';
import { collect, command, company, useFreshStorage } from '../../support/records';

useFreshStorage();

const list = readCompanyList('Company,Website,Notes\nBrine,brine.example,Met twice\nQuietwork GmbH,,\n');
const watchlist = watchlistOf(list, 'one', 'Pipeline');

it('keeps a watchlist through a backup, and makes no record of it', async () => {
  await command('saveWatchlist', watchlist);
  const backup = await writeBackup();
  await db.watchlists.clear();
  await restoreBackup(backup);
  expect((await allWatchlists()).map(openWatchlist)).toEqual([list]);
  expect(await allHoldings()).toEqual([]);
});

it('refuses a watchlist that could not be opened', async () => {
  await expect(command('saveWatchlist', { ...watchlist, table: '{"rows":1}' })).rejects.toThrow();
});

it.each([
  [{ name: 'Salt Works', domain: 'brine.example' }, true],
  [{ name: 'Brine' }, true],
  [{ name: 'Quietwork', domain: 'quietwork.example' }, true],
  [{ name: 'Hush', fields: [{ field: 'name', before: 'Quietwork', after: 'Hush' }] }, true],
  [{ name: 'Brine', domain: 'pickles.example' }, false],
  [{ name: 'Bolt' }, false],
])('knows whether %j is watched', (change, isWatched) => {
  expect(watchlistFinder([watchlist], [])({ fields: [], ...change })).toEqual(isWatched ? ['Pipeline'] : []);
});

it('watches a company under the name and website that another firm gives it', async () => {
  const facts = { location: 'Oslo', founders: 'Ida Voss' };
  await collect(
    [{ name: 'Salt Works', website: 'https://brine.example/', ...facts }],
    'https://harbour.example/companies',
  );
  await collect([company('Dune')]);
  await collect([company('Dune'), { name: 'Salt Works', ...facts }, company('Reef')]);
  await command('saveWatchlist', watchlist);
  expect(await unseenSummary()).toEqual({ count: 2, watched: ['Salt Works'] });
});

it('names an acquirer, and only the firms that still hold the company', () => {
  const record = (investorId, values) => ({ id: investorId, investorId, companyId: 'brine', values });
  const records = [
    record('Larkfield', { status: 'exited', acquirer: 'Globex', exitYear: '2024' }),
    record('Northwick', { status: 'exited' }),
    record('Tessera', {}),
  ];
  const fields = [{ field: 'status', before: 'active', after: 'exited' }];
  const change = { kind: 'exited', name: 'Brine', investorId: 'Larkfield', recordId: 'Larkfield', fields };
  expect(sentenceOf(newsWriter(records, new Map())(change))).toBe(
    'Acquired by Globex: Brine, an exit for Larkfield, in 2024; still held by Tessera',
  );
});

it('finds at a company’s site the firms that are linked by name, and no namesake', async () => {
  const description = 'Recovers lithium from geothermal wells for battery makers';
  await collect(
    [{ name: 'Brine', website: 'https://brine.example/', description }, company('Acme')],
    'https://one.example/portfolio',
  );
  await collect([{ name: 'Brine', description }, company('Bolt')], 'https://two.example/portfolio');
  await collect(
    [{ name: 'Brine', website: 'https://pickles.example/' }, company('Cargo')],
    'https://three.example/portfolio',
  );
  const found = await companiesAt('https://app.brine.example/login');
  expect(found.map(({ investorIds }) => investorIds.toSorted())).toEqual([['one.example', 'two.example']]);
  expect(await companiesAt('chrome://settings')).toEqual([]);
});
