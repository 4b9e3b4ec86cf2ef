import { fictionalCompanies } from '../../test/support/companies';
import { Desk, fetched, peakLoad } from '../../test/support/desk';
import { investorSite } from '../../test/support/investor-site';
import type { Lab } from '../../test/support/lab';
import { type Figure, inLab, type Scenario } from './scenario';

const LATENCY_MS = 100;
const PATIENCE_MS = 15 * 60_000;

interface Crawled {
  seconds: number;
  pages: number;
  inFlight: number;
  aSecond: number;
}

/** Times from `begin` to the end of the last run, and refuses a crawl that left any company without its page. */
async function measure(lab: Lab, companies: number, begin: (desk: Desk) => Promise<unknown>): Promise<Crawled> {
  const desk = new Desk(lab);
  await desk.tab();
  const start = Date.now();
  await begin(desk);
  await desk.lastRun(PATIENCE_MS);
  const runs = await desk.runs();
  const whole = (await desk.records()).filter(({ values }) => values.ceo).length;
  if (whole !== companies) throw new Error(`${whole} of ${companies} companies have their page's facts`);
  return {
    seconds: (Math.max(...runs.map(({ endedAt = Infinity }) => endedAt)) - start) / 1000,
    pages: runs.reduce((sum, { progress }) => sum + progress.read, 0),
    ...peakLoad(fetched(lab)),
  };
}

function oneFirm(): Promise<Crawled> {
  const site = investorSite({ companies: 300, companyPages: true, latencyMs: LATENCY_MS });
  return inLab(site.respond, async (lab) => {
    await lab.assay.visit(site.portfolioUrl);
    return measure(lab, 300, () => lab.assay.clickToolbar());
  });
}

/** Each firm has 30 pages: two of listing and 28 about companies. */
function manyFirms(): Promise<Crawled> {
  const sites = Array.from({ length: 100 }, (_, firm) =>
    investorSite({
      origin: `https://firm${firm}.example`,
      companies: fictionalCompanies(28, firm * 28),
      perPage: 14,
      companyPages: true,
      latencyMs: LATENCY_MS,
    }),
  );
  const byHost = new Map(sites.map((site) => [new URL(site.homeUrl).host, site]));
  const firms = sites.map(({ portfolioUrl }) => ({ url: portfolioUrl }));
  return inLab(
    (url, visit) => byHost.get(url.host)?.respond(url, visit),
    async (lab) => {
      await lab.assay.grantHosts();
      return measure(lab, 2800, (desk) => desk.send('collectFirms', { firms }));
    },
  );
}

const manners = ({ inFlight, aSecond }: Crawled): Figure[] => [
  { measure: 'Most requests in flight at a host', value: inFlight, unit: '', atMost: 4 },
  { measure: 'Most requests a second at a host', value: aSecond, unit: '', atMost: 5 },
];

export const crawlFirm: Scenario = {
  name: 'crawl-firm',
  about: 'A click on a firm with 300 company pages, at 100 ms latency',
  async run() {
    const crawl = await oneFirm();
    return [{ measure: 'Click to complete', value: crawl.seconds, unit: 's', atMost: 70 }, ...manners(crawl)];
  },
};

export const crawlList: Scenario = {
  name: 'crawl-list',
  about: 'A list of 100 firms with 30 pages each, at 100 ms latency',
  async run() {
    const crawl = await manyFirms();
    return [
      { measure: 'Pages read and stored', value: crawl.pages / crawl.seconds, unit: 'a second', atLeast: 40 },
      ...manners(crawl),
    ];
  },
};
