import type { FirmsMessage, InvestorMessage } from '../../model/messages';
import type { Run } from '../../model/run';
import { holdingsOf } from '../../storage/holdings';
import { allowsCookies, ensureInvestor, otherPortfolioUrls } from '../../storage/investor-sites';
import { getInvestor } from '../../storage/investors';
import { getSettings } from '../../storage/settings';
import { samePage } from '../../text/addresses';
import { mayFollow } from '../../text/private-hosts';
import { startLink } from '../queue/links';
import type { Crawl } from './crawl';
import { launch, newCrawl, REPLACED, stop, unfinishedCrawl } from './runs';

/**
 * Starts one run a firm and gives the run of each address. Two addresses of one firm share a run, and a firm that is
 * being collected already keeps its run.
 */
export async function collectFirms(
  { firms, refresh, agreedToAi }: FirmsMessage,
  trigger: Run['trigger'] = 'list',
): Promise<string[]> {
  const { pageLimit } = await getSettings();
  const crawls = new Map<string, Crawl>();
  const started: Crawl[] = [];
  const runIds: string[] = [];
  for (const { url, name } of firms) {
    const investor = await ensureInvestor(url, name);
    const { id: investorId } = investor;
    let crawl = crawls.get(investorId) ?? (await unfinishedCrawl(investorId));
    const isKept = crawls.has(investorId) || (crawl?.isRunning && !refresh && crawl.run.trigger !== 'company-sites');
    if (!crawl || !isKept) {
      if (crawl) await stop(crawl, REPLACED);
      crawl = newCrawl({
        investorId,
        url,
        trigger,
        options: { refresh, cookies: allowsCookies(investor, url), agreedToAi, pageLimit },
      });
      started.push(crawl);
    }
    if (started.includes(crawl) || !crawl.run.portfolioUrl) {
      const others = samePage(url, investor.portfolioUrl) ? await otherPortfolioUrls(investor) : [];
      for (const address of [url, ...others]) crawl.queue.add(startLink(address));
    }
    crawls.set(investorId, crawl);
    runIds.push(crawl.run.id);
  }
  await Promise.all(started.map(launch));
  return runIds;
}

/** Reads each company's own home page. During a run of the firm, the pages join that run. */
export async function checkCompanySites({ investorId }: InvestorMessage): Promise<string> {
  const [investor, holdings] = await Promise.all([getInvestor(investorId), holdingsOf(investorId)]);
  if (!investor) throw new Error('This firm no longer exists.');
  const { portfolioUrl: url } = investor;
  const earlier = await unfinishedCrawl(investorId);
  if (earlier && !earlier.isRunning) await stop(earlier, REPLACED);
  const options = { pageLimit: (await getSettings()).pageLimit };
  const crawl = earlier?.isRunning ? earlier : newCrawl({ investorId, url, trigger: 'company-sites', options });
  for (const { values, rejected, removedAt, sourceUrl } of holdings) {
    const { name, website: link } = values;
    if (!link || rejected || removedAt || !mayFollow(sourceUrl ?? url, link)) continue;
    crawl.queue.add({ kind: 'company-site', url: link, company: { name, link } });
  }
  await launch(crawl);
  return crawl.run.id;
}
