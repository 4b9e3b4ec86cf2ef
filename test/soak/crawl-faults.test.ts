import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fictionalCompanies } from '../support/companies';
import { Desk, eventually, fetched, peakLoad } from '../support/desk';
import { investorSite } from '../support/investor-site';
import { openLab } from '../support/open-lab';
import { firstOf } from '../support/web';

const SEED = Number(process.env.ASSAY_SEED ?? 8);
const COMPANIES = 60;

/** Neighbouring firms share two companies, so corroboration is at stake too. */
const SITES = ['Larkfield', 'Oxmoor', 'Tidewell', 'Brackley', 'Fenmark'].map((name, index) =>
  investorSite({
    origin: `https://${name.toLowerCase()}.example`,
    name: `${name} Ventures`,
    companies: fictionalCompanies(COMPANIES, index * (COMPANIES - 2)),
    perPage: 12,
    companyPages: true,
  }),
);
const web = firstOf(...SITES.map(({ respond }) => respond));

/** Two firms by a click in a tab each, and three from a list. */
async function startCrawl(respond) {
  const lab = await openLab(respond);
  const desk = new Desk(lab);
  await lab.assay.grantHosts();
  for (const { portfolioUrl } of SITES.slice(0, 2)) {
    const tab = await lab.assay.browser.newPage();
    await tab.goto(portfolioUrl);
    await lab.assay.clickToolbar(tab);
  }
  await lab.assay.closePopup();
  await desk.send('collectFirms', { firms: SITES.slice(2).map(({ homeUrl }) => ({ url: homeUrl })) });
  return { lab, desk };
}

const untilAllEnd = (desk) => eventually(async () => (await desk.runs()).every(({ state }) => state === 'ended'));

test('50 worker kills and 5 browser restarts lose and double nothing', { timeout: 900_000 }, async () => {
  const calm = await startCrawl(web);
  await untilAllEnd(calm.desk);
  const facts = await calm.desk.facts();
  expect(facts.filter(({ values }) => values.ceo)).toHaveLength(SITES.length * COMPANIES);

  // Each firm gets one more page a fault, so that every fault falls within the crawl on a machine of any speed.
  let allowance = 3;
  const served = new Map(SITES.map(({ homeUrl }) => [new URL(homeUrl).host, new Set()]));
  const { lab, desk } = await startCrawl(async (url, visit) => {
    const pages = served.get(url.host) ?? new Set();
    while (!pages.has(url.href) && pages.size >= allowance && !visit.endedAt) await sleep(10);
    if (!visit.endedAt) pages.add(url.href);
    return web(url, visit);
  });
  const moments = fc.sample(fc.integer({ min: 0, max: 150 }), { seed: SEED, numRuns: 55, unbiased: true });
  const restarts = new Set(
    moments
      .map((_, at) => at)
      .toSorted((a, b) => moments[a] - moments[b])
      .slice(25, 30),
  );
  for (const [fault, moment] of moments.entries()) {
    expect((await desk.runs()).filter(({ state }) => state !== 'ended')).toHaveLength(SITES.length);
    allowance++;
    await sleep(moment);
    const since = performance.now();
    if (restarts.has(fault)) await lab.restart();
    else await lab.assay.killWorker();
    await (await desk.tab()).evaluate(() => chrome.runtime.sendMessage('wake up').catch(() => {}));
    await eventually(() => fetched(lab).some(({ at }) => at > since + 500));
  }
  allowance = Infinity;
  await untilAllEnd(desk);

  expect((await desk.runs()).map(({ outcome, failures }) => [outcome, failures])).toEqual(
    SITES.map(() => ['complete', []]),
  );
  expect(await desk.facts()).toEqual(facts);
  const { inFlight, aSecond } = peakLoad(fetched(lab));
  expect(inFlight).toBeLessThanOrEqual(4);
  expect(aSecond).toBeLessThanOrEqual(5);
});
