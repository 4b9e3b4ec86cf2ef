import { fictionalCompanies } from '../../test/support/companies';
import { tabledSite } from '../../test/support/tabled-site';
import { firstOf } from '../../test/support/web';
import { addFirms, waitForRuns } from '../../test/support/workbench';
import type { Assay } from '../driver/assay';
import { inLab, median, repeat, type Scenario } from './scenario';
import { type Act, timeAct, timeUntil } from './table';

const [FIRMS, EACH] = [100, 1000];
/** Firms come in pairs that share so many companies. */
const SHARED = 100;
const PAIR = ['fund0.example', 'fund1.example'];

const firstPair = firstOf(
  tabledSite('Fund0', fictionalCompanies(EACH)),
  tabledSite('Fund1', fictionalCompanies(EACH, EACH - SHARED)),
);

/**
 * Runs in the page. Copies what the screens read of the collected pair under other firms and other companies, which
 * takes seconds where collecting them all takes minutes.
 */
async function copyPair(pairs: number): Promise<void> {
  const opening = indexedDB.open('assay');
  await new Promise((opened) => opening.addEventListener('success', opened));
  const transaction = opening.result.transaction(['investors', 'tallies', 'blocks'], 'readwrite');
  const [investors, tallies, blocks] = ['investors', 'tallies', 'blocks'].map((name) =>
    transaction.objectStore(name),
  ) as [IDBObjectStore, IDBObjectStore, IDBObjectStore];
  const [firms, counts, stored] = [investors.getAll(), tallies.getAll(), blocks.getAll()];
  await new Promise((read) => stored.addEventListener('success', read));
  for (let pair = 1; pair < pairs; pair++) {
    for (const [side, firm] of firms.result.entries()) {
      const id = `fund${2 * pair + side}.example`;
      investors.put({ ...firm, id, sites: [id], name: `Fund${2 * pair + side} Ventures` });
      tallies.put(counts.result[side], id);
      for (const { key, holdings } of stored.result.filter((block) => block.key[0] === firm.id)) {
        const copies = holdings
          .replaceAll(firm.id, id)
          .replace(/"(?:id|companyId|name|domain|stem)":"[^"]{3}|"website":"https:\/\/.../g, `$&${pair}x`);
        blocks.put({ key: [id, key[1], key[2]], holdings: copies, keys: '[]' });
      }
    }
  }
  await new Promise((written) => transaction.addEventListener('complete', written));
}

const MEASURES = {
  rows: ['Companies shows its first rows, in a new tab', 1000],
  loaded: ['It has all companies', 1000],
  firm: ['A firm’s page shows its charts, in a new tab', 1000],
  firmLoaded: ['It has its co-investors', 1000],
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
  const workbench = await assay.openWorkbench('#/companies');
  const { page } = workbench;
  const rows = await timeUntil(page, 'tbody tr');
  const loaded = await timeUntil(page, 'main[aria-busy="false"]');
  await workbench.waitForText(`${(FIRMS * (EACH - SHARED / 2)).toLocaleString('en')} companies`);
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
    inLab(firstPair, async ({ assay }) => {
      const adding = await addFirms(
        assay,
        PAIR.map((site) => `${site}/portfolio`),
      );
      await waitForRuns(adding, PAIR.length);
      await adding.page.evaluate(copyPair, FIRMS / 2);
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
