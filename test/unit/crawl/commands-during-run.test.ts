import './worker-stand-in';
import { expect, test } from 'vitest';
import { runCommandBesideRuns } from '../../../lib/crawl/run/control';
import { holdingsOf } from '../../../lib/storage/holdings';
import { fictionalCompanies } from '../../support/companies';
import { listingOf, namesOf } from '../../support/firm-pages';
import { useFreshStorage } from '../../support/records';
import { refresh, serve } from './worker-stand-in';

useFreshStorage();

const [FIRM, OTHER] = ['larkfield.example', 'tern.example'];
const LISTS = { [FIRM]: fictionalCompanies(8), [OTHER]: fictionalCompanies(8, 100) };
const respond = ({ host, pathname }) => (pathname === '/portfolio' ? listingOf(LISTS[host]) : undefined);
const command = (name) => runCommandBesideRuns({ name, input: { investorId: FIRM, otherId: OTHER } });
const namesAt = async (firm) => (await holdingsOf(firm)).map(({ values }) => values.name).sort();

test('firms that are separated during their refresh each keep only their own companies', async () => {
  serve(respond);
  for (const firm of [FIRM, OTHER]) await refresh(`https://${firm}/portfolio`);
  await command('joinInvestors');
  const separations = [];
  serve((url) => {
    if (separations.length === 0) separations.push(command('separateInvestors'));
    return respond(url);
  });
  await refresh(`https://${FIRM}/portfolio`);
  await Promise.all(separations);
  expect([await namesAt(FIRM), await namesAt(OTHER)]).toEqual([namesOf(LISTS[FIRM]), namesOf(LISTS[OTHER])]);
});
