import { type Ending, finishCollection, missingCompanies } from '../../storage/finish-collection';
import { getInvestor } from '../../storage/investors';
import { eraseRun } from '../../storage/runs';
import { countOf } from '../../text/counts';
import type { Crawl } from './crawl';
import { gapsInList } from './gaps';
import { namesOn, portfolioOf } from './listed';
import { queueSecondLooks, secondOpinion } from './second-look';
import { statusOfRun } from './status';

/** A partial list still shows a front page's strip to be another list if it is this much longer and shares nothing. */
const FAR_LONGER = 3;

function endingOf(crawl: Crawl, isListRead: boolean): Ending {
  const { id: runId, investorId, failures } = crawl.recount();
  const { pages, teasers } = portfolioOf(crawl.queue.steps);
  const [list, strip] = [namesOn(pages), namesOn(teasers)];
  const isOtherList = list.size >= FAR_LONGER * strip.size && ![...strip].some((name) => list.has(name));
  const entriesOf = (steps: typeof pages) => [...new Set(steps.flatMap(({ entry }) => entry ?? []))];
  const teaserUrls = isListRead || isOtherList ? entriesOf(teasers) : [];
  return { investorId, runId, failures, complete: false, isListRead, entryUrls: entriesOf(pages), teaserUrls };
}

/** Closes the collection of a run that was stopped. */
export async function finishStopped(crawl: Crawl): Promise<void> {
  await finishCollection(endingOf(crawl, false));
}

/**
 * Ends a run that has nothing left to do, unless a second look is due first. The run is stored as over only after its
 * collection is closed, so that whoever sees it over sees its conclusions too.
 */
export async function conclude(crawl: Crawl): Promise<void> {
  const { run, queue } = crawl;
  const isIdle = () => crawl.isRunning && queue.isExhausted;
  const investor = await getInvestor(run.investorId);
  const settledCards = investor?.settledCards;
  if (!isIdle()) return;
  const seemsWhole = gapsInList(crawl.recount(), queue.steps, { settledCards }).length === 0;
  const missing = seemsWhole ? await missingCompanies(endingOf(crawl, true)) : [];
  if (seemsWhole) queueSecondLooks(crawl, missing);
  if (!isIdle()) return;

  const { doubt, unconfirmedIds } = secondOpinion(crawl, missing);
  const status = statusOfRun(run, queue.steps, { settledCards, doubt });
  const complete = status.outcome === 'complete';
  const ending = { ...endingOf(crawl, seemsWhole && !doubt), complete, unconfirmedIds };
  const unreported = status.outcome ? await finishCollection(ending) : 0;
  if (unreported > 0) {
    const text = `Changes leaves out ${countOf(unreported, 'company', 'companies')} that Assay may only have missed before its update.`;
    status.notices.push({ kind: 'updated', text });
  }
  if (!isIdle()) return;
  crawl.setState(status);
  await crawl.save();
  // A search that finds nothing leaves no trace of the site, unless the user has yet to say whether the model was right.
  if (!investor && !run.ai?.setAside && status.notices.some(({ kind }) => kind === 'no-portfolio')) await eraseRun(run);
}
