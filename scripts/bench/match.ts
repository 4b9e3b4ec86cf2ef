import { fictionalCompanies } from '../../test/support/companies';
import { tabledSite } from '../../test/support/tabled-site';
import { firstOf, type Respond } from '../../test/support/web';
import { addFirms, choose, waitForRuns, withFile } from '../../test/support/workbench';
import type { Assay } from '../driver/assay';
import { inLab, median, repeat, type Scenario, timed } from './scenario';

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

/** They are really collected, which takes minutes, because the popup looks records up by an index. */
async function collectManyFirms(assay: Assay): Promise<void> {
  const adding = await addFirms(
    assay,
    Array.from({ length: FIRMS }, (_, firm) => `fund${firm}.example/portfolio`),
  );
  await waitForRuns(adding, FIRMS, PATIENCE_MS);
  await adding.waitForText(`${(FIRMS * EACH).toLocaleString('en')} records`);
  await adding.page.close();
}

const ROWS = 10_000;
/** The list runs past the last company that a firm holds. */
const listed = fictionalCompanies(ROWS, 85_100);
const MATCHED = '5,000 of 10,000 rows matched';
const csv = [
  'Company,Website,Owner,Notes',
  ...listed.map(({ name, website, ceo, description }, row) => [name, row % 2 ? website : '', ceo, description].join()),
].join('\n');

const OWN_SITE = listed[0]?.website ?? '';
const web = firstOf(manyFirms, ({ href }) => (href === OWN_SITE ? '<title>Home</title><h1>Hello</h1>' : undefined));

async function measure(assay: Assay) {
  const screen = await assay.openWorkbench('#/companies');
  await screen.waitUntilRead();
  await screen.press('Match my list');
  let match = 0;
  await withFile(screen, 'Choose an Excel, CSV or text file', csv, async () => {
    match = await timed(() => screen.waitForText(MATCHED));
  });
  const download = await timed(() => screen.download(() => choose(screen, 'Download', 'CSV')));
  await screen.page.close();
  return { match, download };
}

async function clickOwnSite(assay: Assay, expected: string) {
  const tab = await assay.visit(OWN_SITE);
  const start = performance.now();
  const popup = await assay.clickToolbar(tab);
  const answered = performance.now() - start;
  await popup.waitForText(expected);
  const shown = performance.now() - start;
  await assay.closePopup();
  return { answered, shown };
}

export const match: Scenario = {
  name: 'match',
  about: `A list of ${ROWS.toLocaleString('en')} rows, and a company’s own site, against ${(FIRMS * EACH).toLocaleString('en')} records`,
  run: ({ repeats }) =>
    inLab(web, async ({ assay }) => {
      await collectManyFirms(assay);
      const lists = await repeat(repeats, () => measure(assay));
      // The two profiles take turns, so that both meet the same load.
      const clicks = await inLab(web, (other) =>
        repeat(3 * repeats, async () => ({
          empty: await clickOwnSite(other.assay, 'Find the portfolio'),
          full: await clickOwnSite(assay, 'is backed by'),
        })),
      );
      const figure = (name: string, times: number[], atMost?: number) => ({
        measure: name,
        value: median(times),
        unit: 'ms',
        atMost,
      });
      return [
        figure(
          'From choosing the file to its matches',
          lists.map((times) => times.match),
          3000,
        ),
        figure(
          'The matched list as CSV',
          lists.map((times) => times.download),
          3000,
        ),
        figure(
          'A click on a company’s site is answered, with no records',
          clicks.map(({ empty }) => empty.answered),
        ),
        figure(
          'The same, with all records',
          clicks.map(({ full }) => full.answered),
        ),
        figure(
          'Its firms are shown',
          clicks.map(({ full }) => full.shown),
        ),
      ];
    }),
};
