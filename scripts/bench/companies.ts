import { fictionalCompanies } from '../../test/support/companies';
import { tabledSite } from '../../test/support/tabled-site';
import type { Respond } from '../../test/support/web';
import { addFirms, waitForRuns } from '../../test/support/workbench';
import type { Assay } from '../driver/assay';
import { inLab, median, repeat, type Scenario } from './scenario';
import { type Act, timeAct, timeUntil } from './table';

const [FIRMS, EACH] = [100, 1000];
/** Each firm shares so many companies with the next. */
const SHARED = 100;
const PATIENCE_MS = 30 * 60_000;

const manyFirms: Respond = (url, visit) => {
  const firm = Number(/^fund(\d+)\./.exec(url.host)?.[1] ?? Number.NaN);
  return firm >= 0
    ? tabledSite(`Fund${firm}`, fictionalCompanies(EACH, firm * (EACH - SHARED)))(url, visit)
    : undefined;
};

const MEASURES = {
  rows: ['Companies shows its first rows, in a new tab', 1000],
  loaded: ['It has all companies'],
  firm: ['A firm’s page shows its charts, in a new tab', 1000],
  firmLoaded: ['It has its co-investors'],
  toFirm: ['From Companies to a firm’s whole page', 1000],
  toCompanies: ['From a firm’s page to Companies', 1000],
  search: ['The slowest search', 200],
  choices: ['The slowest filter to open, with its counts', 200],
  filter: ['The slowest filter', 200],
  sort: ['The slowest sort', 200],
} as const;

type Times = Record<keyof typeof MEASURES, number>;

const FILTERS = [
  ['Status', 'Active'],
  ['Region', 'Europe'],
  ['Sector', 'Fintech'],
  ['Invested', 'Since'],
  ['Held by', '2 or more'],
] as const;

async function measure(assay: Assay): Promise<Times> {
  const { page } = await assay.openWorkbench('#/companies');
  const rows = await timeUntil(page, 'tbody tr');
  const loaded = await timeUntil(page, 'main[aria-busy="false"]');
  const slowest = async (acts: Act[]) =>
    Math.max(...(await repeat(acts.length, (index) => timeAct(page, acts[index] as Act))));
  const typed = ['r', 'robots', 'solar farms', 'Kelolamar', 'https://alabek.example/about', ''];
  const search = await slowest(typed.map((text) => ({ search: text })));
  let [choices, filter] = [0, 0];
  for (const [name, choice] of FILTERS) {
    choices = Math.max(choices, await timeAct(page, { press: name, within: '.toolbar' }));
    filter = Math.max(filter, await timeAct(page, { press: choice, within: '.filter-menu' }));
    await page.keyboard.press('Escape');
  }
  filter = Math.max(filter, await timeAct(page, { press: 'Clear', within: '.toolbar' }));
  const sort = await slowest(
    ['Website', 'Sector', 'Invested', 'Name', 'Name'].map((press) => ({ press, within: 'thead' })),
  );
  const toFirm = await timeAct(page, { go: '#/firm?investor=fund7.example', until: '.co-investors li' });
  const toCompanies = await timeAct(page, { go: '#/companies', until: 'tbody tr' });
  await page.close();

  const opened = await assay.openWorkbench('#/firm?investor=fund7.example');
  const firm = await timeUntil(opened.page, '.year-chart');
  const firmLoaded = await timeUntil(opened.page, '.co-investors li');
  await opened.page.close();
  return { rows, loaded, firm, firmLoaded, toFirm, toCompanies, search, choices, filter, sort };
}

export const companies: Scenario = {
  name: 'companies',
  about: `Companies and a firm’s page, on ${(FIRMS * EACH).toLocaleString('en')} records of ${FIRMS} firms`,
  run: ({ repeats }) =>
    inLab(manyFirms, async ({ assay }) => {
      const adding = await addFirms(
        assay,
        Array.from({ length: FIRMS }, (_, firm) => `fund${firm}.example/portfolio`),
      );
      await waitForRuns(adding, FIRMS, PATIENCE_MS);
      await adding.waitForText(`${(FIRMS * EACH).toLocaleString('en')} records`);
      await adding.page.close();
      const rounds = await repeat(repeats, () => measure(assay));
      return Object.entries(MEASURES).map(([key, [name, atMost]]) => ({
        measure: name,
        value: median(rounds.map((times) => times[key as keyof Times])),
        unit: 'ms',
        atMost,
      }));
    }),
};
