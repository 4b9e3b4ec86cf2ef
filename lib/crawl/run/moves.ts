import { isFrontPage } from '../../discovery/portfolio/front-page';
import type { Investor } from '../../model/investor';
import type { Reading } from '../../model/reading';
import type { Step } from '../../model/step';
import { holdingsOf } from '../../storage/holdings';
import { findInvestor, moveInvestor } from '../../storage/investor-sites';
import { getInvestor } from '../../storage/investors';
import { shareOf } from '../../text/grouping';
import { sameSite, siteLabel } from '../../text/hosts';
import { domainMatch, nameKey } from '../../text/names';
import { isListed } from '../../trust/history/decisions';
import { FetchError } from '../fetch/errors';
import { request } from '../fetch/request';
import { payloadOf, type Retrieved } from '../fetch/retrieve';
import { STRONG_LINK, searchesToQueue } from '../queue/links';
import type { Crawl } from './crawl';
import { companyKeys, nameIn } from './listed';
import { readRequestFor, readRetrieved } from './read';

/** An acquirer may list the firm's companies among its own, so most of the new list has to be known, not only some. */
const SAME_LIST = { ofPage: 0.75, ofFirm: 0.5 };

/** The list at the end of a redirect, read without cookies or the AI and not stored. A front page leads on to it. */
async function readListAfterRedirect(
  { run, robots }: Crawl,
  step: Step,
  landed: Retrieved,
  signal: AbortSignal,
): Promise<Reading> {
  const readRequest = await readRequestFor(run, step, false);
  const reading = await readRetrieved(run.id, landed, readRequest, signal);
  const links = isFrontPage(landed.url) ? reading.portfolioLinks.filter(({ score }) => score >= STRONG_LINK) : [];
  const [link] = searchesToQueue(landed.url, links, 1);
  if (!link) return reading;
  await robots.check(link.url, signal);
  const reply = await request(link.url, { signal });
  return readRetrieved(run.id, { ...payloadOf(reply), at: Date.now() }, readRequest, signal);
}

function isSameList(known: Set<string>, reading: Reading): boolean {
  const names = companyKeys(reading).map(nameIn);
  const shared = names.filter((name) => known.has(name)).length;
  const hasEnough = shared >= SAME_LIST.ofFirm * known.size || reading.nextPages.length > 0;
  return shared > 0 && hasEnough && shareOf(names, (name) => known.has(name)) >= SAME_LIST.ofPage;
}

/** For a firm without records. A name that a person gave must fit the new site; any other came from the old one and cannot tell. */
function nameAllowsMove({ name, namedBy }: Investor, from: string, to: string): boolean {
  const { hostname } = new URL(to);
  return (
    namedBy !== 'person' ||
    siteLabel(hostname) === siteLabel(new URL(from).hostname) ||
    Boolean(domainMatch(name, hostname))
  );
}

/** Goes on at the firm's new address. Consent to send cookies or pages was given for the old site, and stays there. */
export async function followMove({ run }: Crawl, url: string): Promise<void> {
  await moveInvestor(run.investorId, url);
  Object.assign(run, { url, movedTo: undefined, options: { ...run.options, cookies: undefined } });
}

/**
 * Lets a run go on past a redirect to another site only if that is still the same firm. Otherwise it throws, and the
 * run ends with a question: nothing from there is stored, joined or sent.
 */
export async function checkRedirect(crawl: Crawl, step: Step, landed: Retrieved, signal: AbortSignal): Promise<void> {
  const { run } = crawl;
  if (sameSite(landed.url, step.url)) return;
  const [firm, owner] = await Promise.all([getInvestor(run.investorId), findInvestor(landed.url)]);
  if (firm && owner?.id === firm.id) return;
  const { host } = new URL(landed.url);
  if (step.kind !== 'search') throw new FetchError('unreadable', `It redirects to another site, ${host}.`);
  const reading = await readListAfterRedirect(crawl, step, landed, signal);
  if (reading.kind === 'blocked')
    throw new FetchError('moved', `The firm’s address now leads to ${host}. ${reading.cause}`);
  const records = (await holdingsOf(run.investorId)).filter(isListed);
  const known = new Set(records.map(({ values }) => nameKey(values.name ?? '')));
  const isSameFirm = known.size > 0 ? isSameList(known, reading) : !firm || nameAllowsMove(firm, step.url, landed.url);
  if (isSameFirm && !owner) return step.isStart ? followMove(crawl, landed.url) : undefined;
  run.movedTo = landed.url;
  const whose = owner ? `, which you track as ${owner.name}` : '';
  throw new FetchError(
    'moved',
    `The firm’s address now leads to ${host}${whose}. Is that the same firm? Nothing was collected from it.`,
  );
}
